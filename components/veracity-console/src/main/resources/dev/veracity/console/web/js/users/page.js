import { call, path, session } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { sentence } from '../base/format.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { button, iconButton } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { editUser, profileLabel, saveUser } from './edit.js';
import { manageTokens } from './tokens.js';

/** @param {string} name */
const resetPassword = (name) =>
  ask({
    title: `Reset the password of ${name}`,
    confirm: 'Reset',
    body: () => el('p', null, 'The present password stops working, and a new one is shown once.'),
    run: () => saveUser({ name, replace: true, resetPassword: true }),
  });

/** @param {string} name */
const remove = (name) =>
  ask({
    title: `Delete ${name}`,
    confirm: 'Delete',
    danger: true,
    body: () => el('p', null, 'The password and all tokens stop working. The log keeps the name.'),
    run: () => call('DELETE', path`/users/${name}`).then(changed),
  });

/**
 * @param {string} name
 * @returns {import('../ui/menu.js').MenuItem[]}
 */
function actions(name) {
  const disabled = name === session.value?.name ? 'Not your own' : '';
  return [
    { label: 'API tokens', icon: 'key', run: () => manageTokens(name) },
    { label: 'Reset password', icon: 'lock', disabled, run: () => resetPassword(name) },
    { label: 'Delete', icon: 'trash', danger: true, disabled, run: () => remove(name) },
  ];
}

/** @type {import('../ui/layout.js').Column<User>[]} */
const COLUMNS = [
  {
    title: 'Name',
    cell: ({ name }) =>
      el(
        'span.row.nowrap.strong',
        null,
        el('span.avatar', { 'aria-hidden': 'true' }, [...name][0]),
        name
      ),
  },
  {
    title: 'Roles',
    kind: 'wide wrap',
    cell: ({ roles }) =>
      Object.entries(roles).map(([name, role]) =>
        el('span.tag', null, `${profileLabel(name)}: ${sentence(role)}`)
      ),
  },
  {
    title: 'Sees masked fields in',
    cell: (user) => user.unmasked.map(profileLabel).join(', ') || '–',
  },
  { title: 'Tokens', kind: 'number', cell: (user) => String(user.tokens.length) },
  {
    title: '',
    kind: 'end',
    cell: (user) => [
      button('Edit', () => editUser(user), {
        kind: 'small',
        attributes: { 'aria-label': `Edit ${user.name}` },
      }),
      iconButton(
        'more',
        `Actions for ${user.name}`,
        (event) => openMenu(event, actions(user.name)),
        {
          kind: 'quiet small',
          attributes: OPENS_MENU,
        }
      ),
    ],
  },
];

export const UsersPage = component(() => {
  /** @type {import('../base/load.js').Loaded<User[]>} */
  const users = useLive(() => (session.value?.admin ? '/users' : null));
  return () =>
    session.value?.admin
      ? el(
          'div.page',
          null,
          pageHeader(
            'Users',
            'Who can log in, and what they may do in each profile.',
            button('New user', () => editUser(), { icon: 'plus', kind: 'primary' })
          ),
          el(
            'section.card',
            null,
            loaded(users, (all) => table(all, COLUMNS, (user) => user.name))
          )
        )
      : empty('lock', 'For admins', 'Managing users needs the admin role in all profiles.');
});
