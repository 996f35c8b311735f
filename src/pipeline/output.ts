import type { WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import type { Format } from '../formats/source.js';
import { formatDocument } from '../formats/write.js';
import type { Resolved } from './engine.js';

export const OUTPUTS = [
  'json',
  'text',
  'html',
  'pretty',
  'semeval',
  'conllu',
  'conll2012',
  'e2e',
] as const;
export type Output = (typeof OUTPUTS)[number];

export interface OutputOptions {
  to: Output;
  /** By default corpus formats keep singletons, and outputs for reading leave them out. */
  singletons?: boolean;
  colour?: boolean;
}

/** A corpus is written back in its own format, and text as JSON. */
export function defaultOutput(format: Format): Output {
  return format === 'text' || format === 'jsonl' ? 'json' : format;
}

/** The renderers load on demand, so that writing columns does not wait for them. */
export async function renderDocument(
  { document, adapted }: Resolved<Document>,
  { to, singletons, colour }: OutputOptions,
  onWarning: WarningHandler,
): Promise<string> {
  if (to === 'text') {
    const text = (await import('../render/rewrite.js')).rewriteText(document, adapted);
    return text.endsWith('\n') ? text : `${text}\n`;
  }
  if (to !== 'json' && to !== 'html' && to !== 'pretty') {
    const entities = document.entities.filter(
      ({ mentions }) => singletons !== false || mentions.length > 1,
    );
    return formatDocument({ ...document, entities }, to, { onWarning });
  }
  const result = (await import('../render/result.js')).toResult(document, adapted, { singletons });
  if (to === 'html') return (await import('../render/html.js')).htmlDocument(result);
  if (to === 'pretty')
    return (await import('../render/pretty.js')).renderPretty(result, { colour });
  return `${JSON.stringify(result)}\n`;
}

/** Puts what a whole file needs around and between its documents. */
export async function* framed(
  outputs: AsyncIterable<string>,
  to: Output | undefined,
): AsyncGenerator<string> {
  const page = to === 'html' ? await import('../render/html.js') : undefined;
  let started = false;
  for await (const output of outputs) {
    if (page && !started) yield page.htmlHead();
    else if (started && (to === 'text' || to === 'pretty')) yield '\n';
    started = true;
    yield output;
  }
  if (page) yield (started ? '' : page.htmlHead()) + page.htmlTail();
}
