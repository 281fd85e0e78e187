import { post } from '../base/api.js';
import { el } from '../base/dom.js';
import { sentence } from '../base/format.js';
import { changed, live } from '../base/live.js';
import { ROLES } from '../base/profile.js';
import { reactive } from '../base/vue.js';
import { checkbox, formField, select } from '../ui/controls.js';
import { ask, tell } from '../ui/dialog.js';
import { table } from '../ui/layout.js';
import { secret } from './password.js';

const ROLE_CHOICES = [
  { value: '', label: 'No role' },
  ...ROLES.map((value) => ({ value, label: sentence(value) })),
];

/** @param {string} name */
export const profileLabel = (name) => (name === '*' ? 'All profiles' : name);

/**
 * Saves a user, and gives what shows the password if the server made one.
 * @param {Params} params
 */
export async function saveUser(params) {
  /** @type {User} */
  const { name, password } = await post('/users', params);
  changed();
  return password && (() => tell(`The password of ${name}`, () => secret('Password', password)));
}

/** @param {User} [user] with none, a new one */
export function editUser(user) {
  const form = reactive({ name: user?.name ?? '', password: '' });
  const roles = reactive(
    new Map(Object.entries(user?.roles ?? {}).map(([name, role]) => [name, role.toUpperCase()]))
  );
  const unmasked = reactive(new Set(user?.unmasked));
  const known = (live.profiles ?? []).map((each) => each.name);
  const profiles = [...new Set(['*', ...known, ...roles.keys(), ...unmasked])];

  /** @type {import('../ui/layout.js').Column<string>[]} */
  const columns = [
    { title: 'Profile', kind: 'wide', cell: profileLabel },
    {
      title: 'Role',
      cell: (name) =>
        select(`Role in ${profileLabel(name)}`, roles.get(name) ?? '', ROLE_CHOICES, (role) =>
          role ? roles.set(name, role) : roles.delete(name)
        ),
    },
    {
      title: 'Sees masked fields',
      cell: (name) =>
        checkbox(
          null,
          unmasked.has(name),
          (on) => (on ? unmasked.add(name) : unmasked.delete(name)),
          {
            'aria-label': `Sees masked fields in ${profileLabel(name)}`,
          }
        ),
    },
  ];

  ask({
    title: user ? `Edit ${user.name}` : 'New user',
    confirm: 'Save',
    body: () => [
      !user && formField('Name', form, 'name'),
      el('div.card', null, table(profiles, columns)),
      el(
        'small',
        null,
        'A viewer searches and exports. An operator also repairs and releases, an approver also approves deletions, and an admin also deletes for good.'
      ),
      formField('Password', form, 'password', {
        type: 'password',
        autocomplete: 'new-password',
        required: false,
        hint: user ? 'Leave it empty to keep it.' : 'Leave it empty to have one made.',
      }),
    ],
    run: () =>
      saveUser({
        name: form.name,
        password: form.password || undefined,
        roles: [...roles].map((pair) => pair.join('=')),
        unmasked: [...unmasked],
        replace: Boolean(user),
      }),
  });
}
