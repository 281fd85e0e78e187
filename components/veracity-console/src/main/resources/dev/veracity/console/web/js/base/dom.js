import { h } from './vue.js';

/**
 * An element. Children that are strings become text, never markup.
 * @param {string} selector a tag and its classes, such as `div.card.wide`
 * @param {Record<string, any> | null} [attributes]
 * @param {Child[]} children
 */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const all = [...classes, attributes?.class].filter(Boolean);
  return h(tag, all.length ? { ...attributes, class: all } : attributes, children);
}

/**
 * A component with state, called like a function so that its props are type-checked.
 * @template P
 * @param {(props: P) => () => Child} setup runs once, and gives the render function
 * @returns {(props: P, key?: string | number) => import('vue').VNode} a new key starts it afresh
 */
export function component(setup) {
  const definition = {
    props: ['given'],
    setup: (/** @type {any} */ holder) =>
      setup(new Proxy(holder, { get: (_, name) => holder.given[name] })),
  };
  return (given, key) => h(/** @type {any} */ (definition), { given, key });
}

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {() => unknown} run */
export const submitting = (run) => (/** @type {Event} */ event) => {
  event.preventDefault();
  run();
};
