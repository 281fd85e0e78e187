import { get, path } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { sentence } from '../base/format.js';
import { live, usePolling } from '../base/live.js';
import { useAnswer } from '../base/load.js';
import { profile } from '../base/profile.js';
import { link, param, route } from '../base/router.js';
import { watch, watchEffect } from '../base/vue.js';
import { ChecksPage } from '../checks/page.js';
import { FilesPage } from '../files/page.js';
import { JobPage } from '../jobs/job-page.js';
import { JobsPage } from '../jobs/page.js';
import { LogPage } from '../log/page.js';
import { OverviewPage } from '../overview/page.js';
import { ReconcilePage } from '../reconcile/page.js';
import { RecordPage } from '../record/page.js';
import { RulesPage } from '../repair/rules-page.js';
import { ApprovalsPage } from '../search/approvals-page.js';
import { SearchPage } from '../search/page.js';
import { StagingPage } from '../staging/page.js';
import { button } from '../ui/controls.js';
import { empty, loadedPage, problem, skeleton } from '../ui/layout.js';
import { UsersPage } from '../users/page.js';
import { sidebar } from './sidebar.js';

/** @type {Map<string, (id: string) => Child>} */
const PAGES = new Map(
  Object.entries({
    overview: () => OverviewPage({}),
    records: () => SearchPage({ batches: false }),
    batches: () => SearchPage({ batches: true }),
    record: (/** @type {string} */ id) => RecordPage({ id }),
    approvals: () => ApprovalsPage({}),
    staging: () => StagingPage({}),
    jobs: () => JobsPage({}),
    job: (/** @type {string} */ id) => JobPage({ id }),
    rules: () => RulesPage({}),
    checks: () => ChecksPage({}),
    files: () => FilesPage({}),
    reconciliation: () => ReconcilePage({}),
    log: () => LogPage({}),
  })
);

const focusMain = () => document.querySelector('main')?.focus();

export const Shell = component(() => {
  usePolling();
  const chosen = useAnswer(
    () => (param('profile') ? path`/profiles/${param('profile')}` : null),
    async (address) => (profile.value = await get(address))
  );
  // A new version of the profile, or a new role in it, shows without a new login.
  watch(() => live.revision, chosen.reload);
  const place = () => `${route.value.page}/${route.value.id}/${param('profile')}`;

  watchEffect(() => {
    const { page, id, query } = route.value;
    document.title = `${sentence(page)} ${id} · Veracity`;
    if (!param('profile') && live.profiles?.length) {
      const rest = String(query) && `&${query}`;
      location.replace(
        link(id ? `${page}/${id}` : page, { profile: live.profiles[0].name }) + rest
      );
    }
  });
  watch(place, () => {
    focusMain();
    scrollTo(0, 0);
  });

  function content() {
    const { page, id } = route.value;
    const render = PAGES.get(page);
    if (page === 'users') {
      return UsersPage({});
    }
    if (!render) {
      return empty('search', 'There is no such page', 'Choose one from the menu.');
    }
    if (live.profiles?.length === 0) {
      return empty(
        'records',
        'No profiles yet',
        'A profile appears when a route or a command first uses it, and you have a role in it.'
      );
    }
    return chosen.stale ? skeleton() : loadedPage(chosen, () => el('div.page', null, render(id)));
  }

  return () =>
    el(
      'div.shell',
      null,
      button('Skip to the content', focusMain, { kind: 'skip' }),
      sidebar(),
      el('main', { tabindex: -1 }, problem(live.error), el('div', { key: place() }, content()))
    );
});
