import { el } from '../base/dom.js';
import { reactive } from '../base/vue.js';
import { checkbox, formField } from '../ui/controls.js';

const NUMBER = { type: 'number', min: 1 };

/** The inputs of a careful release, and the parameters that they come to. */
export function usePace() {
  const on = reactive({ trial: false, rate: false });
  const form = reactive({ trial: '10', minSuccess: '90', rate: '10' });
  return {
    params: () => ({
      ...(on.trial && { trial: form.trial, minSuccess: form.minSuccess }),
      ...(on.rate && { rate: form.rate }),
    }),
    inputs: () => [
      checkbox('Release a trial first', on.trial, (checked) => (on.trial = checked)),
      on.trial &&
        el(
          'div.row',
          null,
          formField('Records in the trial', form, 'trial', NUMBER),
          formField('Percent that must be delivered', form, 'minSuccess', { ...NUMBER, max: 100 })
        ),
      checkbox('Limit the rate', on.rate, (checked) => (on.rate = checked)),
      on.rate && el('div.row', null, formField('Records a second', form, 'rate', NUMBER)),
    ],
  };
}
