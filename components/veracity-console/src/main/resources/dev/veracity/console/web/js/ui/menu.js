import { el } from '../base/dom.js';
import { nextTick, shallowRef } from '../base/vue.js';
import { input } from './controls.js';
import { icon } from './icons.js';

/**
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {() => unknown} run
 * @property {import('./icons.js').IconName} [icon]
 * @property {string} [disabled] the reason
 * @property {boolean} [danger]
 */

/** @type {import('vue').Ref<{anchor: HTMLElement, items: MenuItem[], prompt: string} | null>} */
const open = shallowRef(null);
const sought = shallowRef('');

const buttons = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.menu :is(input, button):enabled')]);

/** The attributes of a button that opens a menu. */
export const OPENS_MENU = { 'aria-haspopup': 'menu' };

/**
 * @param {MouseEvent} event
 * @param {MenuItem[]} items
 * @param {string} prompt the label of a box that narrows the items, if they are to have one
 */
export async function openMenu(event, items, prompt = '') {
  sought.value = '';
  open.value = { anchor: /** @type {HTMLElement} */ (event.currentTarget), items, prompt };
  await nextTick();
  (buttons()[0] ?? document.querySelector('.menu')).focus();
}

export function closeMenu() {
  open.value?.anchor.focus();
  open.value = null;
}

/** @param {KeyboardEvent} event */
function onKeydown(event) {
  if (event.key === 'Escape' || event.key === 'Tab') {
    event.preventDefault();
    closeMenu();
  } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    const all = event.key === 'ArrowUp' ? buttons().reverse() : buttons();
    all[(all.findIndex((each) => each === event.target) + 1) % all.length]?.focus();
  }
}

/**
 * Opens towards the middle of the window, where there is room.
 * @param {DOMRect} box
 */
function placeBeside(box) {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const below = box.top < height / 2;
  return {
    ...(box.left < width / 2 ? { left: `${box.left}px` } : { right: `${width - box.right}px` }),
    ...(below ? { top: `${box.bottom + 4}px` } : { bottom: `${height - box.top + 4}px` }),
    maxHeight: `${(below ? height - box.bottom : box.top) - 16}px`,
  };
}

export const menu = () =>
  open.value &&
  el(
    'div.menu-backdrop',
    {
      onClick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeMenu(),
    },
    el(
      'div.menu',
      {
        role: 'menu',
        tabindex: -1,
        style: placeBeside(open.value.anchor.getBoundingClientRect()),
        onKeydown,
      },
      open.value.prompt &&
        input(open.value.prompt, sought.value, (text) => (sought.value = text), {
          placeholder: open.value.prompt,
        }),
      open.value.items
        .filter((item) => item.label.toLowerCase().includes(sought.value.toLowerCase()))
        .map((item) =>
          el(
            'button',
            {
              role: 'menuitem',
              class: item.danger && 'bad',
              disabled: Boolean(item.disabled),
              onClick: () => {
                closeMenu();
                item.run();
              },
            },
            item.icon && icon(item.icon),
            el('span.grow', null, item.label),
            item.disabled && el('small', null, item.disabled)
          )
        )
    )
  );
