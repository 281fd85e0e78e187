import { call, session } from '../base/api.js';
import { el } from '../base/dom.js';
import { count, sentence } from '../base/format.js';
import { live } from '../base/live.js';
import { profile } from '../base/profile.js';
import { go, link, param, route, section } from '../base/router.js';
import { openIn } from '../base/states.js';
import { choicesOf, labelled, select } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { complain } from '../ui/toasts.js';
import { changePassword } from '../users/password.js';
import { manageTokens } from '../users/tokens.js';

/**
 * @param {string} page
 * @param {string} label
 * @param {import('../ui/icons.js').IconName} name
 * @param {number} [number]
 */
const item = (page, label, name, number) =>
  el(
    'a',
    {
      href: link(page),
      'aria-current': [page, page.slice(0, -1)].includes(section.value || route.value.page)
        ? 'page'
        : null,
    },
    icon(name),
    el('span.grow', null, label),
    number ? el('span.tally', null, count(number)) : null
  );

const logOut = () => call('DELETE', '/session').then(() => (session.value = null), complain);

/** @param {Session} user */
const account = ({ name }) =>
  el(
    'button.account',
    {
      ...OPENS_MENU,
      'aria-label': 'Account',
      onClick: (/** @type {MouseEvent} */ event) =>
        openMenu(event, [
          { label: 'Change password', icon: 'lock', run: changePassword },
          { label: 'API tokens', icon: 'key', run: () => manageTokens(name) },
          { label: 'Log out', icon: 'logout', run: logOut },
        ]),
    },
    el('span.avatar', null, [...name][0]),
    el(
      'span.grow',
      null,
      el('strong', null, name),
      el('small', null, sentence(profile.value.role ?? ''))
    ),
    icon('up')
  );

export function sidebar() {
  const profiles = live.profiles ?? [];
  const totals = profiles.find((each) => each.name === param('profile'));
  const names = [...new Set([...profiles.map((each) => each.name), param('profile')])];
  return el(
    'aside.sidebar',
    null,
    el(
      'div.brand',
      null,
      el('img', { src: 'logo.svg', alt: '', width: 24, height: 24 }),
      'Veracity'
    ),
    profiles.length > 0 &&
      labelled(
        'Profile',
        select('Profile', param('profile'), choicesOf(names), (name) =>
          go(link('overview', { profile: name }))
        )
      ),
    el(
      'nav',
      { 'aria-label': 'Main' },
      item('overview', 'Overview', 'overview'),
      item('records', 'Records', 'records', totals && openIn(totals.records)),
      item('batches', 'Batches', 'batch', totals && openIn(totals.batches)),
      item(
        'approvals',
        'Approvals',
        'approve',
        totals && totals.records.PRE_DELETE + totals.batches.PRE_DELETE
      ),
      item('staging', 'Staging', 'staging'),
      el('hr'),
      item('jobs', 'Jobs', 'jobs', live.jobs.filter((job) => job.status === 'RUNNING').length),
      item('rules', 'Repair rules', 'repair'),
      item('checks', 'Checks', 'check'),
      item('files', 'Files', 'files'),
      item('reconciliation', 'Reconciliation', 'columns'),
      item('log', 'Log', 'log'),
      session.value?.admin && [el('hr'), item('users', 'Users', 'users')]
    ),
    session.value && account(session.value)
  );
}
