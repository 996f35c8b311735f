import escape from 'lodash/escape.js';
import type { Block, Table, TableCell } from './blocks.js';
import { chartHtml } from './chart.js';

const STYLE = `
:root { color-scheme: light dark; --rule: #8885; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1120px; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--rule); }
h3 { font-size: 1rem; margin: 1.5rem 0 0.4rem; }
p { max-width: 52rem; overflow-wrap: anywhere; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.45rem; text-align: right; white-space: nowrap; }
th[colspan] { text-align: center; }
thead { border-bottom: 2px solid var(--rule); }
.label { text-align: left; }
.label:last-child { white-space: normal; }
.first { border-left: 1px solid var(--rule); }
tr.first { border-left: 0; border-top: 1px solid var(--rule); }
tbody tr:hover { background: #8882; }
svg { min-width: 720px; font-size: 12px; text-anchor: middle; fill: currentColor; }
.grid { stroke: var(--rule); }
.tick { text-anchor: end; opacity: 0.7; }
.group { font-size: 14px; font-weight: 600; }
.spread { stroke: currentColor; stroke-width: 1.5; }
.legend { margin: 0; font-size: 14px; }
.legend span { margin-right: 1rem; white-space: nowrap; }
.legend i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.35em; }
`;

/** One page that needs no script and no other file. */
export function toHtml(title: string, blocks: readonly Block[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escape(title)}</h1>
${blocks.map(blockHtml).join('\n')}
</body>
</html>
`;
}

function blockHtml(block: Block): string {
  if (block.kind === 'chart') return chartHtml(block);
  if (block.kind === 'table') return tableHtml(block);
  const tag = block.kind === 'heading' ? 'h2' : 'p';
  return `<${tag}>${escape(block.text)}</${tag}>`;
}

function shading(heat: number): string {
  const colour = heat < 0 ? '217 95 14' : '49 130 206';
  return ` style="background:rgb(${colour} / ${(0.6 * Math.min(1, Math.abs(heat))).toFixed(2)})"`;
}

function tableHtml({ title, columns, labels, rows }: Table): string {
  const startsGroup = (i: number) => columns[i].group !== columns[i - 1]?.group;
  const cell = (tag: string, { text, heat }: TableCell, i: number) => {
    const role = i < labels ? ' class="label"' : startsGroup(i) ? ' class="first"' : '';
    return `<${tag}${role}${heat ? shading(heat) : ''}>${escape(text)}</${tag}>`;
  };
  const groups = columns.map(({ group }, i) => {
    if (!group) return '<td></td>';
    const span = columns.filter((column) => column.group === group).length;
    return startsGroup(i) ? `<th class="first" colspan="${span}">${escape(group)}</th>` : '';
  });
  const head = [
    ...(columns.some((column) => column.group) ? [groups] : []),
    columns.map(({ name }, i) => cell('th', { text: name }, i)),
  ].map((cells) => `<tr>${cells.join('')}</tr>`);
  const body = rows.map((row, i) => {
    const role = i > 0 && row[0].text !== rows[i - 1][0].text ? ' class="first"' : '';
    return `<tr${role}>${row.map((one, column) => cell('td', one, column)).join('')}</tr>`;
  });
  return `<h3>${escape(title)}</h3>
<div class="wide"><table><thead>${head.join('')}</thead><tbody>
${body.join('\n')}
</tbody></table></div>`;
}
