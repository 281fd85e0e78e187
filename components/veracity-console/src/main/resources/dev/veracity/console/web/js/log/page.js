import { withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, sentence } from '../base/format.js';
import { isNested, textOf } from '../base/json.js';
import { profile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { actionName } from '../jobs/parts.js';
import { switcher } from '../ui/controls.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { useNewest } from '../ui/newest.js';
import { jobLink, time } from '../ui/values.js';

/**
 * One member of a result in words, or '' if it has nothing to tell.
 * @param {[string, unknown]} member
 */
function words([name, value]) {
  const label = sentence(name.replace(/[A-Z]/g, ' $&')).toLowerCase();
  if (!value || value === 'DONE' || ['job', 'matched', 'name'].includes(name)) {
    return '';
  }
  if (typeof value === 'number') {
    return `${count(value)} ${name === 'count' ? 'rows' : label}`;
  }
  if (!isNested(value)) {
    return value === true ? label : textOf(value);
  }
  const parts = Object.entries(value).map(([key, each]) =>
    Array.isArray(value) ? textOf(each) : `${key}=${textOf(each)}`
  );
  return parts.length ? `${label} ${parts.join(' ')}` : '';
}

/** @param {Params} result */
const outcome = (result) => Object.entries(result).map(words).filter(Boolean).join(', ');

/** @type {import('../ui/layout.js').Column<LogEntry>[]} */
const COLUMNS = [
  { title: 'Time (UTC)', cell: (entry) => time(entry.time) },
  { title: 'Who', cell: (entry) => entry.user },
  { title: 'Did', cell: (entry) => el('span.strong', null, actionName(entry.operation)) },
  { title: 'To', kind: 'wide wrap', cell: (entry) => el('code', null, entry.subject) },
  { title: 'Result', cell: (entry) => outcome(entry.result) },
  {
    title: '',
    cell: ({ result, profile: owner }) =>
      typeof result.job === 'number' && jobLink(result.job, owner),
  },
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
