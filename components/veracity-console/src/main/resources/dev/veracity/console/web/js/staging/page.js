import { component, el } from '../base/dom.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { param } from '../base/router.js';
import { empty, loadedPage, pageHeader } from '../ui/layout.js';
import { stagingButtons } from './actions.js';
import { progressChart, typeTable } from './progress.js';
import { TypePage } from './type-page.js';

const PURPOSE = 'Rows on their way to another system: loaded, validated, approved and deployed.';

/** @param {Staging} staging */
function content(staging) {
  const type = staging.types.find((each) => each.type === param('type'));
  if (type) {
    return TypePage({ staging, type }, type.type);
  }
  if (!staging.types.length) {
    const advice = 'Staging needs one. Add it to the profile, under types.';
    return [
      pageHeader('Staging', PURPOSE),
      el('section.card', null, empty('staging', 'This profile has no types', advice)),
    ];
  }
  return [
    pageHeader('Staging', PURPOSE, stagingButtons(staging, '')),
    progressChart(staging),
    typeTable(staging),
  ];
}

/** The whole migration, or the type that the address names. */
export const StagingPage = component(() => {
  /** @type {import('../base/load.js').Loaded<Staging>} */
  const staging = useLive(() => inProfile('staging'));
  return () => loadedPage(staging, (data) => el('div.page', null, content(data)));
});
