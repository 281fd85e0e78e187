import { call, post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { amend, go, link, param } from '../base/router.js';
import { reactive } from '../base/vue.js';
import { button, checkbox, formField } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { say } from '../ui/toasts.js';
import { params } from './address.js';

/** @param {SavedFilter} filter */
const open = ({ name, batches, type, where, fields, sort }) =>
  go(
    link(batches ? 'batches' : 'records', { saved: name, show: 'all', type, where, fields, sort })
  );

/**
 * @param {RecordSelection} selection
 * @param {SavedFilter[]} filters
 */
function save(selection, filters) {
  const form = reactive({ name: param('saved'), replace: false });
  const isTaken = () => filters.some((filter) => filter.name === form.name.trim());
  ask({
    title: 'Save this search',
    confirm: 'Save',
    body: () => [
      formField('Name', form, 'name', {
        maxlength: 100,
        hint: 'Everyone in the profile can use it, with its state, columns and order.',
      }),
      isTaken() &&
        checkbox('Replace the filter of this name', form.replace, (on) => (form.replace = on)),
    ],
    async run() {
      const name = form.name.trim();
      const view = { fields: params('fields'), sort: params('sort') };
      await post(inProfile('filters'), { ...selection, ...view, name, replace: form.replace });
      changed();
      amend({ saved: name });
      say(`Saved the filter “${name}”`);
    },
  });
}

/** @param {string} name */
const remove = (name) =>
  ask({
    title: 'Delete the filter',
    confirm: 'Delete',
    danger: true,
    body: () => el('p', null, `“${name}” is deleted for everyone. Agents that use it will fail.`),
    async run() {
      await call('DELETE', inProfile('filters', { name }));
      changed();
      amend({ saved: '' });
    },
  });

export const SavedFilters = component((/** @type {{selection: RecordSelection}} */ props) => {
  /** @type {import('../base/load.js').Loaded<SavedFilter[]>} */
  const filters = useLive(() => inProfile('filters'));

  /** @param {MouseEvent} event */
  function show(event) {
    const all = filters.data ?? [];
    const disabled = lacks('OPERATOR');
    const current = param('saved');
    /** @type {import('../ui/menu.js').MenuItem[]} */
    const items = all.map((filter) => ({
      label: filter.name,
      icon: filter.name === current ? 'check' : 'bookmark',
      run: () => open(filter),
    }));
    items.push({
      label: 'Save this search…',
      icon: 'plus',
      disabled,
      run: () => save(props.selection, all),
    });
    if (current) {
      items.push({
        label: `Delete “${current}”…`,
        icon: 'trash',
        danger: true,
        disabled,
        run: () => remove(current),
      });
    }
    openMenu(event, items, all.length > 1 ? 'Find a filter' : '');
  }

  return () =>
    button(['Saved filters', icon('down')], show, {
      icon: 'bookmark',
      attributes: OPENS_MENU,
      disabled: filters.error || !filters.data,
    });
});
