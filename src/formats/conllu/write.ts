import { tokensOf, type Document, type Mention, type Token } from '../../document/document.js';
import { bracketCells, type Bracketed } from '../brackets.js';
import { applyEdits, lineStart, type Edit } from '../edits.js';
import type { Loss } from '../losses.js';
import { nameTags } from '../names.js';
import type { Source } from '../source.js';
import { headFinder, idFieldOf, positionsOf, USUAL_FIELDS } from './entity.js';
import { withAttribute } from './misc.js';
import { annotationCells, hasUniversalTags, idsOf } from './rows.js';

/** A dropped subject that has no token of its own, and so needs a new empty node. */
export const sitsOnVerb = (mention: Mention, tokens: Token[]): boolean =>
  mention.type === 'zero' && !tokens[mention.first].empty;

/** `eid` is unique in a whole corpus, and `GRP` only in its document. */
function entityId(document: Document, index: number, fields: string[]): string {
  if (!fields.includes('eid')) return String(index + 1);
  return `${document.id.replace(/[^\p{L}\p{N}]+/gu, '_')}.e${index + 1}`;
}

function opening(fields: string[], id: string, head: number): string {
  const value = (field: string, index: number) =>
    index === idFieldOf(fields) ? id : field === 'head' ? String(head) : '';
  return fields.map(value).join('-').replace(/-+$/, '');
}

/** An empty node before a verb's row, or before the multiword token that the verb begins. */
function emptyNode(text: string, miscStart: number, brackets: string): Edit {
  let start = lineStart(text, miscStart);
  const verb = parseInt(text.slice(start, miscStart));
  const rowBefore = () => (start > 0 ? text.slice(lineStart(text, start - 1), start) : '');
  if (rowBefore().startsWith(`${verb}-`)) start -= rowBefore().length;
  const number = Number(/^\d+\.(\d+)/.exec(rowBefore())?.[1] ?? 0) + 1;
  const cells = `_\t_\tPRON\t_\t_\t_\t_\t${verb}:nsubj\tEntity=${brackets}`;
  return { start, end: start, text: `${verb - 1}.${number}\t${cells}\n` };
}

function declaration(text: string): Edit {
  const header =
    /^[ \t]*#[ \t]*newdoc\b.*\n/m.exec(text) ?? /^#[ \t]*global\.columns.*\n/.exec(text);
  const start = header ? header.index + header[0].length : 0;
  return { start, end: start, text: `# global.Entity = ${USUAL_FIELDS}\n` };
}

/** Puts a document's entities into CoNLL-U text, in the fields that the text declares. */
export function replaceEntities(source: Source, document: Document, lose: Loss): string {
  const { text, cuts, entityFields } = source;
  const fields = (entityFields ?? USUAL_FIELDS).split('-');
  const tokens = tokensOf(document);
  const findHead = headFinder(document.sentences);
  const edits = entityFields || document.entities.length === 0 ? [] : [declaration(text)];
  const spans: Bracketed[] = [];
  document.entities.forEach((entity, index) => {
    const id = entityId(document, index, fields);
    for (const mention of entity.mentions) {
      if (sitsOnVerb(mention, tokens)) {
        const verb = mention.head ?? mention.first;
        edits.push(emptyNode(text, cuts[2 * verb], `(${opening(fields, id, 1)})`));
        continue;
      }
      const head = Math.max(0, positionsOf(mention).indexOf(mention.head ?? findHead(mention))) + 1;
      (mention.parts ?? [mention]).forEach((part, i, parts) => {
        const close = parts.length > 1 ? `${id}[${i + 1}/${parts.length}]` : id;
        spans.push({ mention: part, open: opening(fields, close, head), close });
      });
    }
  });
  bracketCells(spans, tokens.length, '').forEach((brackets, i) => {
    const [start, end] = [cuts[2 * i], cuts[2 * i + 1]];
    const old = text.slice(start, end);
    const unlinked = withAttribute(withAttribute(old, 'Bridge', undefined), 'SplitAnte', undefined);
    if (unlinked !== old) lose('Bridge and SplitAnte, which name the entities that were replaced');
    const misc = withAttribute(unlinked, 'Entity', brackets);
    if (misc !== old) edits.push({ start, end, text: misc });
  });
  return applyEdits(text, edits);
}

/** Puts the predicted annotation of a document's words into the text that it was read from. */
export function replaceConlluAnnotation({ text, cuts }: Source, document: Document): string {
  const isUniversal = hasUniversalTags(tokensOf(document).map((token) => token.predicted));
  const edits: Edit[] = [];
  let position = 0;
  for (const { tokens } of document.sentences) {
    const ids = idsOf(tokens);
    const annotations = tokens.map((token) => token.predicted);
    const names = nameTags(annotations);
    tokens.forEach((token, i) => {
      const [miscStart, end] = [cuts[2 * position], cuts[2 * position++ + 1]];
      if (token.empty) return;
      const start = lineStart(text, miscStart);
      const row = text.slice(start, miscStart).trim();
      const old = row.split(row.includes('\t') ? '\t' : / +/);
      const misc = withAttribute(text.slice(miscStart, end), 'NE', names[i]) || '_';
      const cells = [
        old[0],
        old[1],
        ...annotationCells(i, ids, annotations, isUniversal),
        old[8],
        misc,
      ];
      edits.push({ start, end, text: cells.join('\t') });
    });
  }
  return applyEdits(text, edits);
}
