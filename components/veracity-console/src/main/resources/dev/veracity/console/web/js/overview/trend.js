import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { onMounted, onUnmounted, ref } from '../base/vue.js';
import { switcher } from '../ui/controls.js';
import { card, loaded } from '../ui/layout.js';

const RANGES = [
  { value: '24', label: '24 hours' },
  { value: '168', label: '7 days' },
  { value: '720', label: '30 days' },
];
const HEIGHT = 140;
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 40, 10, 24];
const GRID_LINES = 4;
/** @type {('arrived' | 'cleared' | 'waiting')[]} */
const SERIES = ['arrived', 'cleared', 'waiting'];
const LABELS = { arrived: 'Arrived', cleared: 'Cleared', waiting: 'Not cleared' };

const compact = new Intl.NumberFormat('en-US', /** @type {object} */ ({ notation: 'compact' }));
const day = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });

/**
 * A round distance between grid lines.
 * @param {number} most
 */
function gridStep(most) {
  const least = Math.max(1, most / GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(least));
  return (
    power *
    ([1, 1.5, 2, 3, 4, 5].find(
      (factor) => factor * power >= least && Number.isInteger(factor * power)
    ) ?? 10)
  );
}

const Plot = component((/** @type {{points: TrendPoint[]}} */ props) => {
  const root = ref(document.body);
  const width = ref(600);
  const active = ref(-1);
  const observer = new ResizeObserver(([entry]) => (width.value = entry.contentRect.width));
  onMounted(() => observer.observe(root.value));
  onUnmounted(() => observer.disconnect());

  /** @param {KeyboardEvent} event */
  function onKeydown(event) {
    const move = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    active.value = Math.max(0, Math.min(props.points.length - 1, active.value + move));
  }

  return () => {
    const { points } = props;
    const daily = Date.parse(points[1].time) - Date.parse(points[0].time) > 3600000;
    // The backlog has a scale of its own, or it would dwarf each hour's bars.
    const step = gridStep(Math.max(...points.flatMap((point) => [point.arrived, point.cleared])));
    const backlogStep = gridStep(Math.max(...points.map((point) => point.waiting)));
    const slot = (width.value - LEFT - RIGHT) / points.length;
    const thickness = Math.min(10, slot * 0.38);
    const x = (/** @type {number} */ index) => LEFT + slot * (index + 0.5);
    const y = (/** @type {number} */ value) =>
      HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / (step * GRID_LINES);
    const line = points
      .map((point, index) => `${x(index)},${y((point.waiting * step) / backlogStep)}`)
      .join(' ');
    const hour = (/** @type {TrendPoint} */ point) => point.time.slice(11, 16);
    const date = (/** @type {TrendPoint} */ point) => day.format(new Date(point.time));
    const byDay = points.length > 24;
    const isTick = (/** @type {TrendPoint} */ point, /** @type {number} */ index) =>
      byDay && !daily ? hour(point) === '00:00' : index % (daily ? 5 : 4) === 2;
    const column = (/** @type {string} */ name, /** @type {number} */ left, value = 0) =>
      el(`rect.${name}`, {
        x: left,
        y: y(value),
        width: thickness,
        height: y(0) - y(value),
        rx: 1.5,
      });
    const current = points[active.value];

    return el(
      'div.plot',
      {
        ref: root,
        tabindex: 0,
        role: 'group',
        'aria-label': 'Arrivals and clearances. The arrow keys read each point.',
        onKeydown,
        onFocus: () => (active.value = current ? active.value : points.length - 1),
        onBlur: () => (active.value = -1),
        onMouseleave: () => (active.value = -1),
        onMousemove: (/** @type {MouseEvent} */ event) =>
          (active.value = Math.floor(
            (event.clientX - root.value.getBoundingClientRect().left - LEFT) / slot
          )),
      },
      el(
        'svg',
        { width: width.value, height: HEIGHT, 'aria-hidden': 'true' },
        Array.from({ length: GRID_LINES + 1 }, (_, index) => index * step).map((value) => [
          el('line', { x1: LEFT, x2: width.value - RIGHT, y1: y(value), y2: y(value) }),
          el('text', { x: LEFT - 8, y: y(value) + 4, 'text-anchor': 'end' }, compact.format(value)),
          el(
            'text.waiting',
            { x: width.value - RIGHT + 8, y: y(value) + 4 },
            compact.format((value / step) * backlogStep)
          ),
        ]),
        el('polygon', { points: `${x(0)},${y(0)} ${line} ${x(points.length - 1)},${y(0)}` }),
        current &&
          el('rect.cursor', {
            x: x(active.value) - slot / 2,
            y: TOP,
            width: slot,
            height: y(0) - TOP,
          }),
        points.map((point, index) => [
          column('arrived', x(index) - thickness, point.arrived),
          column('cleared', x(index), point.cleared),
          isTick(point, index) &&
            el(
              'text',
              { x: x(index), y: HEIGHT - 6, 'text-anchor': 'middle' },
              byDay ? date(point) : hour(point)
            ),
        ]),
        el('polyline', { points: line })
      ),
      current &&
        el(
          'div.tooltip',
          {
            role: 'status',
            style: {
              left: `${x(active.value) + (x(active.value) > width.value / 2 ? -176 : 16)}px`,
            },
          },
          el('strong', null, daily ? date(current) : `${date(current)}, ${hour(current)} UTC`),
          SERIES.map((name) =>
            el(
              'div.row',
              null,
              el(`span.dot.grow.${name}`, null, LABELS[name]),
              count(current[name])
            )
          )
        )
    );
  };
});

export const TrendCard = component(() => {
  const hours = ref(RANGES[0].value);
  /** @type {import('../base/load.js').Loaded<TrendPoint[]>} */
  const trend = useLive(() => inProfile('trend', { hours: hours.value }));

  const legend = (/** @type {TrendPoint[]} */ points) =>
    el(
      'div.legend',
      null,
      SERIES.map((name) => {
        const counted = name === 'waiting' ? points.slice(-1) : points;
        const total = counted.reduce((sum, point) => sum + point[name], 0);
        return el(`span.dot.${name}`, null, LABELS[name], el('strong', null, count(total)));
      })
    );

  return () =>
    card(
      'Arrivals and clearances',
      switcher('Range', hours.value, RANGES, (range) => (hours.value = range)),
      loaded(trend, (points) => [legend(points), Plot({ points })])
    );
});
