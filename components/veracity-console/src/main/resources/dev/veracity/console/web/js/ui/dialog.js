import { component, el, submitting } from '../base/dom.js';
import { useTask } from '../base/load.js';
import { nextTick, onMounted, onUnmounted, ref, shallowReactive } from '../base/vue.js';
import { button, iconButton } from './controls.js';
import { problem } from './layout.js';

const FOCUSABLE = 'a[href], button:enabled, input:enabled, select:enabled, textarea:enabled';

/** @type {{key: number, render: () => Child}[]} */
const stack = shallowReactive([]);
let opened = 0;

/** @param {(close: () => void) => Child} render */
export function openDialog(render) {
  const entry = { key: ++opened, render: () => render(close) };
  function close() {
    if (stack.includes(entry)) {
      stack.splice(stack.indexOf(entry));
    }
  }
  stack.push(entry);
}

export const closeDialogs = () => stack.splice(0);

export const dialogs = () => stack.map(({ key, render }) => el('div', { key }, render()));

/**
 * @typedef {object} DialogProps
 * @property {string} title
 * @property {Child} [subtitle]
 * @property {() => void} close
 * @property {() => unknown} [submit]
 * @property {Child} body
 * @property {Child} footer
 * @property {string} [kind]
 */

/** A modal form. It keeps the focus inside, and gives it back when it closes. */
export const Dialog = component((/** @type {DialogProps} */ props) => {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const key = opened;
  /** @type {import('vue').Ref<HTMLElement>} */
  const form = ref(document.body);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.defaultPrevented || stack[stack.length - 1]?.key !== key) {
      return;
    }
    if (event.key === 'Escape') {
      event.preventDefault();
      props.close();
    } else if (event.key === 'Tab') {
      const stops = /** @type {HTMLElement[]} */ ([...form.value.querySelectorAll(FOCUSABLE)]);
      const ordered = event.shiftKey ? stops.reverse() : stops;
      const at = ordered.findIndex((stop) => stop === document.activeElement);
      if (at < 0 || at === ordered.length - 1) {
        event.preventDefault();
        ordered[0].focus();
      }
    }
  }

  onMounted(() => {
    const first = form.value.querySelector('.dialog-body .input');
    (first instanceof HTMLElement ? first : form.value).focus();
    document.addEventListener('keydown', onKey);
  });
  onUnmounted(() => {
    document.removeEventListener('keydown', onKey);
    nextTick(() => {
      if (document.activeElement === document.body) {
        (opener?.isConnected ? opener : document.querySelector('main'))?.focus();
      }
    });
  });

  return () =>
    el(
      'div.backdrop',
      null,
      el(
        'form.dialog',
        {
          ref: form,
          class: props.kind,
          role: 'dialog',
          'aria-modal': 'true',
          'aria-label': props.title,
          tabindex: -1,
          onSubmit: submitting(props.submit ?? props.close),
        },
        el(
          'header',
          null,
          el(
            'div.grow',
            null,
            el('h2', null, props.title),
            props.subtitle && el('p.muted', null, props.subtitle)
          ),
          iconButton('close', 'Close', props.close)
        ),
        el('div.dialog-body', null, props.body),
        el('footer', null, props.footer)
      )
    );
});

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {() => Child} body
 * @property {string} confirm the button's label
 * @property {() => unknown} run if it throws, the dialog stays and shows why
 * @property {boolean} [danger]
 */

const QuestionDialog = component((/** @type {Question & {close: () => void}} */ props) => {
  const task = useTask();
  const submit = () =>
    task.run(async () => {
      const next = await props.run();
      props.close();
      if (typeof next === 'function') {
        await nextTick();
        next();
      }
    });
  return () =>
    Dialog({
      title: props.title,
      close: props.close,
      submit,
      body: [props.body(), problem(task.error)],
      footer: [
        button('Cancel', props.close),
        button(task.busy ? 'Working…' : props.confirm, null, {
          kind: props.danger ? 'danger' : 'primary',
          disabled: task.busy,
        }),
      ],
    });
});

/**
 * Opens a form with one outcome. Its `run` may give a function to call once the form has closed.
 * @param {Question} question
 */
export const ask = (question) => openDialog((close) => QuestionDialog({ ...question, close }));

/**
 * @param {string} title
 * @param {() => Child} body
 * @param {string} [kind]
 */
export const tell = (title, body, kind) =>
  openDialog((close) =>
    Dialog({ title, close, kind, body: body(), footer: button('Done', null, { kind: 'primary' }) })
  );
