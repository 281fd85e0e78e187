import { post } from '../base/api.js';
import { el } from '../base/dom.js';
import { inProfile, lacks } from '../base/profile.js';
import { follow } from '../jobs/follow.js';
import { button } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { openDeploy } from './deploy.js';
import { loadFiles } from './load.js';

const extract = () =>
  ask({
    title: 'Extract missing values',
    confirm: 'Extract',
    body: () =>
      el(
        'p',
        null,
        'Where a field that says extract: true refers to a value that is not staged, the value becomes a new row of the type that it refers to. Approve those rows, and then validate the ones that refer to them.'
      ),
    run: async () => follow(await post(inProfile('extract')), 'row'),
  });

/**
 * The actions that take no selection.
 * @param {Staging} staging
 * @param {string} type the one on show, or ''
 */
export function stagingButtons(staging, type) {
  const isEmpty = staging.types.every((each) => !each.rows && !each.record_status.DELETED);
  const idle = isEmpty && 'Nothing is staged';
  return [
    button('Load files', () => loadFiles(type || staging.types[0].type), {
      icon: 'upload',
      disabled: lacks('OPERATOR'),
    }),
    button('Extract', extract, { icon: 'plus', disabled: lacks('OPERATOR') || idle }),
    button('Deploy', () => openDeploy(staging, type), {
      icon: 'release',
      kind: type ? '' : 'primary',
      disabled: lacks('APPROVER') || idle,
    }),
  ];
}
