import { get } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { useAnswer } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { holds } from '../query/fields.js';
import { empty, loaded, table } from '../ui/layout.js';
import { shown } from '../ui/values.js';

const SAMPLE = 10;

/** @typedef {{selection: RecordSelection, field?: import('../query/fields.js').Field}} Props */

/** What a field holds now, to write a step by while there is none to preview. */
export const PresentValues = component((/** @type {Props} */ props) => {
  /** @type {import('../base/load.js').Loaded<ResultPage>} */
  const page = useAnswer(
    () =>
      props.field
        ? inProfile('page', { ...props.selection, fields: props.field.name, limit: SAMPLE })
        : null,
    get
  );

  return () => {
    const { field } = props;
    if (!field) {
      return empty('repair', 'Nothing to preview yet', 'Finish each step to see what it would do.');
    }
    const problems = (/** @type {ResultRow} */ { errors }) =>
      errors.filter((error) => error.field && holds(field, error.field));
    return loaded(page, ({ total, records }) =>
      el(
        'div.stack',
        null,
        el(
          'p.muted',
          null,
          `${count(records.length)} of ${counted(total, 'record')}, as they are now. `,
          'Finish each step to see what it would do.'
        ),
        table(records, [
          { title: 'ID', cell: (row) => el('span.muted', null, String(row.id)) },
          { title: field.label, kind: 'wrap', cell: (row) => shown(row.values[field.name]) },
          {
            title: 'Problem',
            kind: 'wide wrap',
            cell: (row) => problems(row).map((error) => el('p.bad', null, error.message)),
          },
        ])
      )
    );
  };
});
