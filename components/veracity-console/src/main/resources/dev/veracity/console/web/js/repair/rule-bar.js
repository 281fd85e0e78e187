import { post } from '../base/api.js';
import { component } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { reactive, ref } from '../base/vue.js';
import { button, choicesOf, formField, select } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { complain, say } from '../ui/toasts.js';

/**
 * @typedef {object} RuleBarProps
 * @property {string} initial the name of the rule that is loaded at first
 * @property {Params[] | null} steps
 * @property {(rule: SavedRule) => unknown} onLoad
 */

/** Loads a saved rule, updates it, or saves the steps under a new name. */
export const RuleBar = component((/** @type {RuleBarProps} */ props) => {
  /** @type {import('../base/load.js').Loaded<SavedRule[]>} */
  const rules = useLive(() => inProfile('rules'));
  const current = ref(props.initial);

  /**
   * @param {string} name
   * @param {boolean} replace
   */
  async function save(name, replace) {
    await post(inProfile('rules'), { name, steps: props.steps, replace });
    current.value = name;
    changed();
    say(`Saved the rule “${name}”`);
  }

  function saveAsNew() {
    const form = reactive({ name: '' });
    ask({
      title: 'Save as a new rule',
      confirm: 'Save',
      body: () => formField('Name', form, 'name', { maxlength: 100 }),
      run: () => save(form.name.trim(), false),
    });
  }

  /** @param {string} name */
  function load(name) {
    const rule = rules.data?.find((each) => each.name === name);
    current.value = name;
    if (rule) {
      props.onLoad(rule);
    }
  }

  return () => {
    const names = (rules.data ?? []).map((rule) => rule.name);
    const options = { kind: 'quiet', disabled: !props.steps && 'Finish each step first' };
    return [
      names.length > 0 &&
        select(
          'Saved rule',
          current.value,
          [{ value: '', label: 'Load a rule' }, ...choicesOf(names)],
          load
        ),
      current.value &&
        button('Update rule', () => save(current.value, true).catch(complain), options),
      button('Save as new rule', saveAsNew, { ...options, icon: 'bookmark' }),
    ];
  };
});
