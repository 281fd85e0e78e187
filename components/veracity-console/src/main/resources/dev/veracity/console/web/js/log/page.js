import { withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { textOf } from '../base/json.js';
import { profile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { actionName } from '../jobs/parts.js';
import { switcher } from '../ui/controls.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { useNewest } from '../ui/newest.js';
import { jobLink, time } from '../ui/values.js';

/** @param {Params} result */
const outcome = (result) =>
  Object.entries(result)
    .filter(([name, value]) => value && value !== 'DONE' && !['job', 'matched'].includes(name))
    .map(([name, value]) =>
      typeof value === 'number'
        ? `${count(value)} ${name === 'count' ? 'rows' : name}`
        : textOf(value)
    )
    .join(', ');

/** @type {import('../ui/layout.js').Column<LogEntry>[]} */
const COLUMNS = [
  { title: 'Time (UTC)', cell: (entry) => time(entry.time) },
  { title: 'Who', cell: (entry) => entry.user },
  { title: 'Did', cell: (entry) => el('span.strong', null, actionName(entry.operation)) },
  { title: 'To', kind: 'wide wrap', cell: (entry) => el('code', null, entry.subject) },
  { title: 'Result', cell: (entry) => outcome(entry.result) },
  { title: '', cell: ({ result }) => typeof result.job === 'number' && jobLink(result.job) },
];

/** @type {import('../ui/layout.js').Column<LogEntry>} */
const PROFILE_COLUMN = {
  title: 'Profile',
  cell: (entry) => (entry.profile === '*' ? '–' : entry.profile),
};

const SCOPES = [
  { value: '', label: 'This profile' },
  { value: 'all', label: 'Everything' },
];

export const LogPage = component(() => {
  const { list, more } = useNewest((limit) =>
    withQuery('/log', { profile: !param('scope') && profile.value.name, limit })
  );
  return () => [
    pageHeader(
      'Log',
      'Who did what, to which selection, with what result.',
      switcher('Scope', param('scope'), SCOPES, (scope) => amend({ scope }))
    ),
    el(
      'section.card',
      null,
      loaded(list, (entries) =>
        entries.length
          ? [table(entries, param('scope') ? [PROFILE_COLUMN, ...COLUMNS] : COLUMNS), more()]
          : empty('log', 'Nothing has happened yet', 'Every change and download is noted here.')
      )
    ),
  ];
});
