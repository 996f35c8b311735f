import { tokensOf, type Document } from '../../document/document.js';
import { coreferenceCells } from '../brackets.js';
import { outerNames } from '../names.js';
import { sideOf } from '../sides.js';

/** Other tools split these rows at any white space. */
const cellOf = (value?: string): string => value?.trim().replace(/\s+/g, '_') || '-';

export function writeConll2012(document: Document): string {
  const last = coreferenceCells(document.entities, tokensOf(document).length);
  const side = sideOf(document);
  const name = cellOf(document.id).replace(/^#/, '_');
  const lines = [`#begin document (${name}); part 000`];
  let position = 0;
  for (const { tokens, speaker } of document.sentences) {
    const names = tokens.map(() => '*');
    for (const { label, first, last } of outerNames(tokens.map((token) => token[side]))) {
      names[first] = `(${cellOf(label)}*`;
      names[last] = first === last ? `(${cellOf(label)})` : '*)';
    }
    tokens.forEach((token, i) => {
      const { tag, lemma } = token[side] ?? {};
      const word = token.empty ? '_' : cellOf(token.form);
      const tree = `${i === 0 ? '(TOP' : ''}*${i === tokens.length - 1 ? ')' : ''}`;
      const cells = [name, 0, i, word, cellOf(tag), tree, cellOf(lemma), '-', '-', cellOf(speaker)];
      lines.push([...cells, names[i], last[position++] ?? '-'].join('\t'));
    });
    lines.push('');
  }
  return `${lines.join('\n')}\n#end document\n`;
}
