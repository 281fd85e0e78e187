import { path, post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { counted } from '../base/format.js';
import { useAnswer, useTask } from '../base/load.js';
import { onUnmounted, ref } from '../base/vue.js';
import { follow } from '../jobs/follow.js';
import { button, checkbox } from '../ui/controls.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { loaded, problem } from '../ui/layout.js';
import { usePace } from './pace.js';

/**
 * @typedef {object} Confirmation
 * @property {string} verb
 * @property {string} text what the action does
 * @property {string} noun
 * @property {string} route
 * @property {Params} [params]
 * @property {{name: string, label: string}} [option] a flag that the user may set
 * @property {boolean} [danger]
 * @property {() => void} [onStart]
 */

const ConfirmDialog = component((/** @type {Confirmation & {close: () => void}} */ props) => {
  const task = useTask();
  const flag = ref(false);
  const pace = usePace();
  const releases = props.route.endsWith('/reprocess') || Boolean(props.params?.reprocess);
  /** The draft that the server holds for this dialog. */
  let held = 0;
  let closed = false;

  function discard() {
    if (held) {
      // The server also forgets a draft by itself, so a failure needs no telling.
      post(path`/jobs/${held}/discard`).catch(() => {});
      held = 0;
    }
  }

  const draft = useAnswer(
    () => JSON.stringify([flag.value, pace.params()]),
    async () => {
      discard();
      const option = props.option && { [props.option.name]: flag.value };
      /** @type {Job} */
      const job = await post(props.route, {
        ...props.params,
        ...option,
        ...pace.params(),
        draft: true,
      });
      held = job.job;
      if (closed) {
        discard();
      }
      return job;
    }
  );
  onUnmounted(() => {
    closed = true;
    discard();
  });

  const submit = () =>
    task.run(async () => {
      const { close, onStart, noun } = props;
      const job = held;
      held = 0;
      try {
        follow(await post(path`/jobs/${job}/confirm`, { background: true }), noun);
      } catch (error) {
        draft.reload();
        throw error;
      }
      close();
      onStart?.();
    });

  return () => {
    const matched = draft.stale ? 0 : draft.data?.matched ?? 0;
    return Dialog({
      title: props.verb,
      close: props.close,
      submit,
      body: [
        loaded(draft, (job) =>
          el(
            'div.matched',
            { role: 'status' },
            el('strong', null, counted(job.matched, props.noun)),
            el('code', null, job.selection)
          )
        ),
        el('p', null, props.text),
        props.option && checkbox(props.option.label, flag.value, (on) => (flag.value = on)),
        releases && pace.inputs(),
        problem(task.error),
      ],
      footer: [
        button('Cancel', props.close),
        button(matched ? `${props.verb} (${counted(matched, props.noun)})` : props.verb, null, {
          kind: props.danger ? 'danger' : 'primary',
          disabled: !matched || task.busy,
        }),
      ],
    });
  };
});

/**
 * Counts what an action is about, and on a yes runs it on just those, in the background.
 * @param {Confirmation} confirmation
 */
export const confirmJob = (confirmation) =>
  openDialog((close) => ConfirmDialog({ ...confirmation, close }));
