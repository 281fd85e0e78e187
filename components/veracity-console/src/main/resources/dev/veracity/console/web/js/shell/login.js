import { post, session } from '../base/api.js';
import { component, el, submitting } from '../base/dom.js';
import { useTask } from '../base/load.js';
import { onMounted, reactive } from '../base/vue.js';
import { button, formField } from '../ui/controls.js';
import { problem } from '../ui/layout.js';

export const Login = component(() => {
  const form = reactive({ name: '', password: '' });
  const task = useTask();
  const logIn = () => task.run(async () => (session.value = await post('/session', form)));
  document.title = 'Log in · Veracity';
  onMounted(() => document.querySelector('input')?.focus());

  return () =>
    el(
      'main.login',
      null,
      el('img', { src: 'logo.svg', alt: '', width: 44, height: 44 }),
      el('h1', null, 'Log in to Veracity'),
      el('p.muted', null, 'Find, repair and release what your routes could not process.'),
      el(
        'form.card.stack',
        { onSubmit: submitting(logIn) },
        formField('Name', form, 'name', { autocomplete: 'username' }),
        formField('Password', form, 'password', {
          type: 'password',
          autocomplete: 'current-password',
        }),
        problem(task.error),
        button('Log in', null, { kind: 'primary', disabled: task.busy })
      ),
      el('small', null, 'The first start printed the password of the user admin.')
    );
});
