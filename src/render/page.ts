// What the HTML pages share. They load nothing, and their policy lets only this one script run.
import { createHash } from 'node:crypto';
import escape from 'lodash/escape.js';
import type { Range } from './layout.js';
import { markUp } from './markup.js';

const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c1f24; --faint: #626a76; --rule: #dde1e6; --tint: 91%; --lit: 76%; --line: 40%; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #16181c; --ink: #e6e8eb; --faint: #9aa3af; --rule: #343941; --tint: 21%; --lit: 36%; --line: 66%; }
}
body { margin: 0 auto; padding: 1rem 1.5rem 3rem; max-width: 72rem; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.3rem; }
h2 { font-size: 1.05rem; margin-top: 2rem; padding-bottom: .3rem; border-bottom: 1px solid var(--rule); }
small, .note, th { color: var(--faint); font-weight: normal; }
pre { overflow-x: auto; font-size: .85rem; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) 16rem; gap: 2rem; align-items: start; }
@media (max-width: 44rem) { .columns { display: block; } }
.text { white-space: pre-wrap; line-height: 2.1; }
.chains { position: sticky; top: 1rem; max-height: 94vh; overflow-y: auto; margin: 0; padding: 0; list-style: none; line-height: 2; }
.mention { padding: .18em .15em; border-radius: .25em; background: hsl(var(--hue) 75% var(--tint)); border-bottom: 2px solid hsl(var(--hue) 60% var(--line)); }
.mention .mention { padding: 0 .15em; }
.mention::after { content: attr(data-number); margin-left: .15em; font-size: .65em; vertical-align: sub; line-height: 0; color: var(--faint); }
.mention:empty { margin-right: .25em; }
.mention:empty::before { content: '∅'; }
.single { background: none; border-bottom: 1px solid var(--faint); }
.unmatched { outline: 2px dashed #d93838; }
.lit { background: hsl(var(--hue) 90% var(--lit)); box-shadow: 0 0 0 2px hsl(var(--hue) 60% var(--line)); }
.lit::after { color: inherit; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
th, td { padding: .3rem 1rem .3rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule); }
`;

const SCRIPT = `
let lit = [];
function light(event) {
  for (const element of lit) element.classList.remove('lit');
  const mention = event.target.closest?.('[data-chain]');
  const chain = mention?.dataset.chain;
  lit = mention ? mention.closest('section').querySelectorAll('[data-chain="' + chain + '"], [data-twin="' + chain + '"]') : [];
  for (const element of lit) element.classList.add('lit');
}
addEventListener('mouseover', light);
addEventListener('focusin', light);
`;

export function pageHead(title: string): string {
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<script>${SCRIPT}</script>
</head>
<body>
<h1>${escape(title)}</h1>
`;
}

export const PAGE_TAIL = '</body>\n</html>\n';

export interface PageMark extends Range {
  /** Marks of one chain light up together. */
  chain: string;
  /** A chain elsewhere in the section that also lights this mark. */
  twin?: string;
  /** The number shown after the mention. */
  number?: number;
  /** Counted from 0; chains with near numbers get distant hues. */
  colour: number;
  classes?: string[];
  tooltip?: string;
}

const GOLDEN_ANGLE = 137.5;
const FIRST_HUE = 205;

export function openingTag({
  chain,
  twin,
  number,
  colour,
  classes = [],
  tooltip,
}: Omit<PageMark, keyof Range>): string {
  const attributes = {
    class: ['mention', ...classes].join(' '),
    style: `--hue:${Math.round(FIRST_HUE + colour * GOLDEN_ANGLE) % 360}`,
    'data-chain': chain,
    'data-twin': twin,
    'data-number': number,
    title: tooltip,
  };
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escape(String(value))}"`,
  );
  return `<span${written.join('')}>`;
}

export function markedHtml(text: string, marks: readonly PageMark[], within?: Range): string {
  return markUp<PageMark>(
    text,
    marks,
    { text: (piece) => escape(piece), open: openingTag, close: () => '</span>' },
    within,
  );
}
