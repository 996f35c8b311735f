import escape from 'lodash/escape.js';
import { oneDecimal, type Chart } from './blocks.js';

// Blue for closed and orange for open, darker for gold; greys for the baselines.
const COLOURS: Record<string, string> = {
  'closed-gold': '#1f5f9e',
  'closed-regular': '#86b6e2',
  'open-gold': '#c4590c',
  'open-regular': '#f4b575',
  SINGLETONS: '#6d7480',
};
const colourOf = (series: string) => COLOURS[series] ?? '#bcc1c9';

const WIDTH = 1000;
const HEIGHT = 290;
const MARGIN = { left: 36, top: 16, bottom: 28 };
const WIDEST_BAR = 56;

const heightAt = (value: number) =>
  MARGIN.top + (1 - value / 100) * (HEIGHT - MARGIN.top - MARGIN.bottom);

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? oneDecimal(value) : escape(value)}"`,
  );
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

export function chartHtml({ title, series, groups }: Chart): string {
  const groupWidth = (WIDTH - MARGIN.left) / groups.length;
  const barWidth = Math.min(WIDEST_BAR, (0.86 * groupWidth) / series.length);
  const label = (value: number) => value.toFixed(barWidth < 30 ? 0 : 1);
  const grid = [0, 20, 40, 60, 80, 100].flatMap((value) => {
    const y = heightAt(value);
    return [
      element('line', { class: 'grid', x1: MARGIN.left, x2: WIDTH, y1: y, y2: y }),
      element('text', { class: 'tick', x: MARGIN.left - 8, y: y + 4 }, String(value)),
    ];
  });
  const marks = groups.flatMap(({ name, bars }, group) => {
    const centre = MARGIN.left + (group + 0.5) * groupWidth;
    const drawn = bars.flatMap((bar, i) => {
      if (!bar) return [];
      const { value, spread = 0 } = bar;
      const x = centre + (i + 0.5 - series.length / 2) * barWidth;
      const [y, top] = [heightAt(value), heightAt(Math.min(100, value + spread))];
      const shape = { x: x - barWidth / 2 + 1, y, width: barWidth - 2, height: heightAt(0) - y };
      const tooltip = element('title', {}, escape(`${name}, ${series[i]}: ${oneDecimal(value)}`));
      const whisker = {
        class: 'spread',
        x1: x,
        x2: x,
        y1: top,
        y2: heightAt(Math.max(0, value - spread)),
      };
      return [
        element('rect', { ...shape, fill: colourOf(series[i]) }, tooltip),
        spread ? element('line', whisker) : '',
        element('text', { x, y: top - 4 }, label(value)),
      ];
    });
    return [...drawn, element('text', { class: 'group', x: centre, y: HEIGHT - 6 }, escape(name))];
  });
  const legend = series.map((name) =>
    element('span', {}, element('i', { style: `background:${colourOf(name)}` }) + escape(name)),
  );
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': title };
  const svg = element('svg', frame, [...grid, ...marks].join(''));
  return `<h3>${escape(title)}</h3><p class="legend">${legend.join(' ')}</p><div class="wide">${svg}</div>`;
}
