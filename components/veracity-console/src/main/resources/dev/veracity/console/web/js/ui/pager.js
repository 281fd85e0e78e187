import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { iconButton } from './controls.js';

/**
 * @param {{total: number, offset: number, size: number}} page
 * @param {(offset: number) => unknown} turnTo
 * @param {Child} [extra]
 */
export function pager({ total, offset, size }, turnTo, extra) {
  const last = Math.max(0, Math.ceil(total / size) - 1) * size;
  const atStart = { disabled: offset === 0 };
  const atEnd = { disabled: offset >= last };
  return el(
    'nav.pager',
    { 'aria-label': 'Pages' },
    el(
      'span.grow.muted',
      null,
      `${count(offset + 1)}–${count(Math.min(total, offset + size))} of ${count(total)}`
    ),
    extra,
    iconButton('first', 'First page', () => turnTo(0), atStart),
    iconButton('back', 'Previous page', () => turnTo(Math.max(0, offset - size)), atStart),
    iconButton('next', 'Next page', () => turnTo(offset + size), atEnd),
    iconButton('last', 'Last page', () => turnTo(last), atEnd)
  );
}
