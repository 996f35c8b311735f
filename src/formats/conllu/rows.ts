import type { Annotation, Document, Sentence, Token } from '../../document/document.js';
import { nameTags } from '../names.js';
import { sideOf, type Side } from '../sides.js';
import type { Source } from '../source.js';
import { cellOf, compose } from '../strings.js';
import { escapeSpaces, withAttribute } from './misc.js';

const UNIVERSAL_TAG =
  /^(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;

/** Whether the tags are UD's. Other tagsets share a few of its names, so one tag cannot tell. */
export function hasUniversalTags(annotations: (Annotation | undefined)[]): boolean {
  return annotations.every((each) => each?.tag === undefined || UNIVERSAL_TAG.test(each.tag));
}

export function idsOf(tokens: Token[]): string[] {
  let words = 0;
  let empties = 0;
  return tokens.map((token) => {
    if (token.empty) return `${words}.${++empties}`;
    empties = 0;
    return String(++words);
  });
}

/** The parent's id. No word may hang from an empty node, so it takes the nearest word above. */
function parentId(index: number, ids: string[], annotations: (Annotation | undefined)[]): string {
  let head = annotations[index]?.head;
  for (let steps = 0; head && ids[head - 1]?.includes('.'); steps++) {
    head = steps < 10 ? annotations[head - 1]?.head : 0;
  }
  return head === undefined ? '_' : (ids[head - 1] ?? '0');
}

/** The columns from LEMMA to DEPREL. */
export function annotationCells(
  index: number,
  ids: string[],
  annotations: (Annotation | undefined)[],
  isUniversal: boolean,
): string[] {
  const { lemma, tag, fineTag, features, relation } = annotations[index] ?? {};
  const tags = isUniversal ? [tag, fineTag] : [undefined, tag];
  const cells = [lemma, ...tags, features].map((value) => cellOf(value));
  if (ids[index].includes('.')) return [...cells, '_', '_'];
  return [...cells, parentId(index, ids, annotations), cellOf(relation)];
}

interface Written {
  form: string;
  /** The positions in the sentence of its first and last word. */
  first: number;
  last: number;
  start?: number;
  end?: number;
  after: string;
}

/** Gathers words into written tokens: words that share their offsets are one multiword token. */
function writtenTokens({ tokens }: Sentence, text: string | undefined): Written[] {
  const written: Written[] = [];
  let owed = 0;
  tokens.forEach(({ form, empty, start, end, multiword }, i) => {
    if (empty) return;
    const previous = written.at(-1);
    const isShared = text !== undefined && start !== undefined && start === previous?.start;
    if (previous && (owed > 0 || isShared)) {
      if (owed === 0) previous.form = text!.slice(start, end);
      Object.assign(previous, { last: i, end });
      owed = Math.max(0, owed - 1);
      return;
    }
    owed = (multiword?.words ?? 1) - 1;
    written.push({ form: multiword?.form ?? form, first: i, last: i, start, end, after: ' ' });
  });
  return written;
}

function findSpaces(written: Written[], text: string): void {
  written.forEach((token, i) => {
    const next = i + 1 < written.length ? written[i + 1].start : text.length;
    if (token.end === undefined || next === undefined) return;
    token.after = text.slice(token.end, next);
    // The file keeps the text's own accents, so that offsets into the two agree.
    const spelling = text.slice(token.start, token.end);
    if (spelling !== token.form && compose(spelling) === token.form) token.form = spelling;
  });
}

function spacingOf({ after }: Written, before: string, isLast: boolean): string {
  const items = [
    after === '' && !isLast && 'SpaceAfter=No',
    after !== '' && after !== ' ' && `SpacesAfter=${escapeSpaces(after)}`,
    before !== '' && `SpacesBefore=${escapeSpaces(before)}`,
  ];
  return items.filter(Boolean).join('|') || '_';
}

class RowWriter {
  text = '';
  readonly cuts: number[] = [];
  private readonly side: Side;
  private readonly isUniversal: boolean;
  private readonly written: Written[][];
  private readonly all: Written[];

  constructor(
    private readonly document: Document,
    private readonly writesDependencies: boolean,
  ) {
    const { sentences, text } = document;
    this.side = sideOf(document);
    this.isUniversal = sentences.every(({ tokens }) =>
      hasUniversalTags(tokens.map((t) => t[this.side])),
    );
    this.written = sentences.map((sentence) => writtenTokens(sentence, text));
    this.all = this.written.flat();
    if (text !== undefined) findSpaces(this.all, text);
    this.text = `# newdoc id = ${cellOf(document.id)}\n`;
    sentences.forEach((sentence, index) => this.writeSentence(sentence, index));
  }

  private writeComments({ speaker }: Sentence, index: number): void {
    const gap = this.written[index - 1]?.at(-1)?.after ?? '';
    const words = this.written[index].map(({ form, after }) => form + after).join('');
    if (/\n\s*\n/.test(gap)) this.text += '# newpar\n';
    this.text += `# sent_id = ${cellOf(this.document.id).replace(/\s/g, '_')}-${index + 1}\n`;
    if (speaker) this.text += `# speaker = ${cellOf(speaker)}\n`;
    this.text += `# text = ${words.replace(/[^\S\u00a0]+/g, ' ').trim()}\n`;
  }

  private writeSentence(sentence: Sentence, index: number): void {
    const { tokens } = sentence;
    if (tokens.length === 0) return;
    this.writeComments(sentence, index);
    const ids = idsOf(tokens);
    const annotations = tokens.map((token) => token[this.side]);
    const names = nameTags(annotations);
    const starts = new Map(this.written[index].map((each) => [each.first, each]));
    tokens.forEach((token, i) => {
      const written = starts.get(i);
      let form = token.form;
      let misc = '_';
      if (written) {
        const before =
          written === this.all[0] ? this.document.text?.slice(0, written.start ?? 0) : '';
        const spacing = spacingOf(written, before ?? '', written === this.all.at(-1));
        if (written.last === i) [form, misc] = [written.form, spacing];
        else {
          const range = `${ids[i]}-${ids[written.last]}`;
          this.text += `${range}\t${cellOf(written.form)}${'\t_'.repeat(7)}\t${spacing}\n`;
        }
      }
      const cells = annotationCells(i, ids, annotations, this.isUniversal);
      const parent = parentId(i, ids, annotations);
      const isLinked = parent !== '_' && (token.empty || this.writesDependencies);
      const link = isLinked ? `${parent}:${annotations[i]?.relation ?? 'dep'}` : '_';
      this.text += `${ids[i]}\t${cellOf(form)}\t${cells.join('\t')}\t${token.deps ?? link}\t`;
      misc = withAttribute(misc, 'NE', names[i]);
      this.cuts.push(this.text.length, this.text.length + misc.length);
      this.text += `${misc}\n`;
    });
    this.text += '\n';
  }
}

/** A document as CoNLL-U, still without its entities. */
export function conlluRows(document: Document): Source {
  // An empty node belongs to the enhanced graph, which must then cover the words too.
  const hasEmptyNodes =
    document.sentences.some(({ tokens }) => tokens.some((token) => token.empty)) ||
    document.entities.some(({ mentions }) => mentions.some(({ type }) => type === 'zero'));
  const { text, cuts } = new RowWriter(document, hasEmptyNodes);
  return { text, cuts };
}
