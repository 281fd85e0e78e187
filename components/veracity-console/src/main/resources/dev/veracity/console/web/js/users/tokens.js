import { call, path, post, session, withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useLive, useTask } from '../base/load.js';
import { reactive } from '../base/vue.js';
import { button, formField } from '../ui/controls.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { problem, table } from '../ui/layout.js';
import { say } from '../ui/toasts.js';
import { time } from '../ui/values.js';
import { secret } from './password.js';

const TokensDialog = component((/** @type {{name: string, close: () => void}} */ props) => {
  const route = path`/users/${props.name}/tokens`;
  const form = reactive({ label: '', token: '' });
  const task = useTask();
  /** @type {import('../base/load.js').Loaded<User[]>} */
  const users = useLive(() => (session.value?.admin ? '/users' : null));

  const add = () =>
    task.run(async () => {
      const { token } = await post(route, { label: form.label });
      Object.assign(form, { label: '', token });
      changed();
    });
  const revoke = (/** @type {string} */ label) =>
    task.run(async () => {
      await call('DELETE', withQuery(route, { label }));
      form.token = '';
      changed();
      say(`Revoked the token “${label}”`);
    });

  return () => {
    const tokens = users.data?.find((user) => user.name === props.name)?.tokens ?? [];
    return Dialog({
      title: `API tokens of ${props.name}`,
      subtitle: 'A program that sends one as a bearer token has the rights of this user.',
      close: props.close,
      submit: add,
      body: [
        tokens.length > 0 &&
          el(
            'div.card',
            null,
            table(tokens, [
              { title: 'Label', kind: 'wide wrap', cell: (token) => token.label },
              { title: 'Made (UTC)', cell: (token) => time(token.created) },
              {
                title: '',
                kind: 'end',
                cell: ({ label }) => button('Revoke', () => revoke(label), { kind: 'small' }),
              },
            ])
          ),
        form.token && el('div.notice.good', null, secret('Token', form.token)),
        formField('Label', form, 'label', { placeholder: 'What it is for' }),
        problem(task.error),
      ],
      footer: [
        button('Done', props.close),
        // Only an admin can list tokens, so other users name the one to revoke.
        !session.value?.admin &&
          button('Revoke', () => revoke(form.label), { disabled: !form.label }),
        button('Make a token', null, { kind: 'primary', disabled: task.busy }),
      ],
    });
  };
});

/** @param {string} name */
export const manageTokens = (name) => openDialog((close) => TokensDialog({ name, close }));
