import { post, session } from '../base/api.js';
import { el } from '../base/dom.js';
import { reactive } from '../base/vue.js';
import { button, formField, input } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { complain, say } from '../ui/toasts.js';

/**
 * A password or token, which the server gives only once.
 * @param {string} label
 * @param {string} value
 */
export const secret = (label, value) =>
  el(
    'div.stack',
    null,
    el('p', null, `Copy this ${label.toLowerCase()} now. It is not shown again.`),
    el(
      'div.row.nowrap.fill',
      null,
      input(label, value, () => {}, {
        class: 'mono',
        readonly: true,
        onFocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
      }),
      // Browsers keep the clipboard from a page that came over plain HTTP from another machine.
      isSecureContext &&
        button('Copy', () =>
          navigator.clipboard.writeText(value).then(() => say('Copied'), complain)
        )
    )
  );

export function changePassword() {
  const form = reactive({ password: '', newPassword: '', again: '' });
  const fresh = { type: 'password', autocomplete: 'new-password' };
  ask({
    title: 'Change password',
    confirm: 'Change password',
    body: () => [
      formField('Present password', form, 'password', {
        type: 'password',
        autocomplete: 'current-password',
      }),
      formField('New password', form, 'newPassword', fresh),
      formField('New password again', form, 'again', fresh),
    ],
    async run() {
      const { password, newPassword, again } = form;
      if (newPassword !== again) {
        throw new Error('The two new passwords differ.');
      }
      const renewed = await post('/session/password', { password, newPassword });
      Object.assign(session.value, renewed);
      say('Your password is changed.');
    },
  });
}
