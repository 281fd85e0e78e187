import { post } from '../base/api.js';
import { component, el, submitting } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useTask } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { ref } from '../base/vue.js';
import { button, iconButton, input } from '../ui/controls.js';
import { card, problem } from '../ui/layout.js';
import { time } from '../ui/values.js';

/** @typedef {{record: WholeRecord, batch: boolean}} Props */

/**
 * A box that adds a tag or a note to the record.
 * @param {Props} props
 */
function useAnnotation(props) {
  const text = ref('');
  const task = useTask();
  const isAllowed = () => !lacks('OPERATOR') && !props.record.pending;

  /**
   * @param {string} action
   * @param {Params} params
   */
  const act = (action, params) =>
    task.run(async () => {
      /** @type {Outcome} */
      const outcome = await post(inProfile(action), {
        ids: [props.record.id],
        batches: props.batch,
        ...params,
      });
      changed();
      if (outcome.reasons) {
        throw new Error(`Nothing changed: ${outcome.reasons[0].reason}.`);
      }
      text.value = '';
    });

  /**
   * @param {string} action
   * @param {string} parameter
   */
  const form = (action, parameter) => [
    isAllowed() &&
      el(
        'form.row.nowrap.fill',
        { onSubmit: submitting(() => act(action, { [parameter]: text.value })) },
        input(`New ${action}`, text.value, (typed) => (text.value = typed), {
          placeholder: `New ${action}`,
          required: true,
        }),
        button('Add', null, { attributes: { 'aria-label': `Add the ${action}` } })
      ),
    problem(task.error),
  ];
  return { act, form, isAllowed };
}

export const Tags = component((/** @type {Props} */ props) => {
  const { act, form, isAllowed } = useAnnotation(props);
  const chip = (/** @type {string} */ tag) =>
    el(
      'span.tag',
      { key: tag },
      tag,
      isAllowed() && iconButton('close', `Remove the tag ${tag}`, () => act('untag', { tags: tag }))
    );
  return () => {
    const { tags } = props.record;
    const list = tags.length ? el('div.row', null, tags.map(chip)) : el('p.muted', null, 'None.');
    return card('Tags', null, el('div.stack.padded', null, list, form('tag', 'tags')));
  };
});

export const Notes = component((/** @type {Props} */ props) => {
  const { form } = useAnnotation(props);
  return () => {
    const notes = props.record.notes.map((note) =>
      el(
        'div',
        null,
        el('p.value', null, note.text),
        el('small', null, `${note.user}, `, time(note.time))
      )
    );
    const list = notes.length ? notes : el('p.muted', null, 'None.');
    return card('Notes', null, el('div.stack.padded', null, list, form('note', 'text')));
  };
});
