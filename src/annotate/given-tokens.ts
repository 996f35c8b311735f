// A file's own tokens are not always words that the network knows: some are empty, some are phrases.
import type { Annotation, Token } from '../document/document.js';
import { joinRuns, type Run, type Word } from './word.js';

/** `Banco_de_España`, but not an address or a rule drawn in underscores. */
const PHRASE = /^[^_@#/]{1,40}(?:_[^_@/]{1,40}){1,20}$/;
const AUXILIARY_RELATION = /^(aux|cop)/;

/** The words that the network reads for a token. */
export function wordsOfToken({ form }: Token, tokenise: (text: string) => string[]): string[] {
  const words = form.includes('_') && PHRASE.test(form) ? tokenise(form.replaceAll('_', ' ')) : [];
  return words.length > 0 ? words : [form];
}

/** Undoes `wordsOfToken`: a phrase takes the annotation of its top word. */
export function joinPhrases(words: Word[], tokens: readonly Token[], wordCounts: number[]): Word[] {
  const runs: Run[] = [];
  let first = 0;
  wordCounts.forEach((count, i) => {
    const { form } = tokens[i];
    const join = (parts: Word[], top: Word): Word => {
      const named = parts.some(({ tag }) => tag === 'PROPN') && /^\p{Lu}/u.test(top.form);
      const name = top.name?.replace(/^[BI]-/, parts[0].name?.startsWith('I-') ? 'I-' : 'B-');
      const lemma = named
        ? form
        : parts.map((part) => (part === top ? top.lemma : part.form)).join('_');
      return { ...top, form, lemma, name, tag: named ? 'PROPN' : top.tag };
    };
    if (count > 1) runs.push({ first, last: first + count - 1, join });
    first += count;
  });
  return runs.length > 0 ? joinRuns(words, runs) : words;
}

/** For each position, the nearest that passes the test; a tie goes to the later. */
function nearest(passes: boolean[]): (number | undefined)[] {
  let seen: number | undefined;
  const earlier = passes.map((pass, i) => (seen = pass ? i : seen));
  seen = undefined;
  for (let i = passes.length - 1; i >= 0; i--) {
    if (passes[i]) seen = i;
    if (seen !== undefined && seen - i <= i - (earlier[i] ?? -Infinity)) earlier[i] = seen;
  }
  return earlier;
}

/**
 * Spreads the annotations of a sentence's written tokens over all of them. Each empty token
 * becomes the subject of the nearest finite verb's clause, and agrees with that verb.
 */
export function withEmptyTokens(
  tokens: readonly Token[],
  written: Annotation[],
  subjectRelation: string,
): Annotation[] {
  if (written.length === tokens.length) return written;
  const positions = [0, ...tokens.flatMap(({ empty }, i) => (empty ? [] : [i + 1]))];
  const all = new Array<Annotation | undefined>(tokens.length).fill(undefined);
  written.forEach((annotation, i) => {
    all[positions[i + 1] - 1] = { ...annotation, head: positions[annotation.head ?? 0] };
  });
  const verbs = nearest(all.map((each) => each?.features?.includes('VerbForm=Fin') ?? false));
  const root = all.findIndex((each) => each?.head === 0);
  return all.map((annotation, i) => {
    if (annotation) return annotation;
    const position = verbs[i] ?? root;
    const verb = all[position];
    const agreement = verb?.features?.match(/\b(Number|Person)=\w+/g) ?? [];
    const head = AUXILIARY_RELATION.test(verb?.relation ?? '') ? verb?.head : position + 1;
    const features = [...agreement, 'PronType=Prs'].join('|');
    return { tag: 'PRON', features, head, relation: subjectRelation };
  });
}
