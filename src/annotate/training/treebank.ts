import { CorefError } from '../../base/errors.js';
import { joinRuns, OUTSIDE, type Run, type Word } from '../word.js';

export interface TreebankSentence {
  words: Word[];
  /** The `# key = value` lines; a bare `# newpar` has an empty value. */
  comments: Map<string, string>;
  /** Whether `glued` tells how the text was written, so that the splitter can learn from it. */
  spaced: boolean;
  /** Whether a program wrote the tags. Where conventions differ, the annotator follows people's. */
  automatic?: boolean;
}

export interface TreebankOptions {
  file?: string;
  /** Keeps the words of a multiword token apart (do + n't) if they spell it. */
  splitContractions?: boolean;
}

const cell = (value: string) => (value === '_' ? undefined : value);

/** The features of all the parts; the top word's win. */
function mergedFeatures(parts: Word[], top: Word): string {
  const all = [...parts, top].flatMap(({ features }) => (features ? features.split('|') : []));
  const byName = new Map(all.map((feature) => [feature.split('=')[0], feature]));
  const names = [...byName.keys()].sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.map((name) => byName.get(name)).join('|');
}

interface MultiwordToken {
  first: number;
  last: number;
  form: string;
  glued: boolean;
}

function surfaceWords(words: Word[], tokens: MultiwordToken[], options: TreebankOptions): Word[] {
  const runs: Run[] = [];
  for (const { first, last, form, glued } of tokens) {
    const parts = words.slice(first, last + 1);
    const spelled = (joint: string) => parts.map((part) => part.form).join(joint) === form;
    const hyphenated = spelled('-');
    if (hyphenated || (spelled('') && (options.splitContractions || /['’-]/.test(form)))) {
      parts.forEach((part, i) => {
        if (hyphenated && i > 0) part.form = `-${part.form}`;
        part.glued = i < parts.length - 1 || glued;
      });
      continue;
    }
    const lemma = parts[0].lemma && parts.map((part) => part.lemma ?? part.form).join('_');
    const join = (_: Word[], top: Word) => ({
      ...top,
      ...{ form, glued, lemma, name: parts[0].name, features: mergedFeatures(parts, top) },
    });
    runs.push({ first, last, join });
  }
  return runs.length > 0 ? joinRuns(words, runs) : words;
}

/**
 * Reads CoNLL-U for training: each contraction as the one token that the text has, and names from
 * `NE=B-PER` in the last column. A file with no such mark says nothing about names.
 */
export function parseTreebank(text: string, options: TreebankOptions = {}): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  const hasNames = /[\t|]NE=[BI]-/.test(text);
  let [words, tokens, comments]: [Word[], MultiwordToken[], Map<string, string>] = [
    [],
    [],
    new Map<string, string>(),
  ];
  let line = 0;
  const fault = (reason: string) =>
    new CorefError('BAD_INPUT', reason, { file: options.file, line });
  const endSentence = () => {
    if (words.length === 0) return;
    if (
      words.some(({ head }, i) => head !== undefined && (head > words.length || head === i + 1))
    ) {
      throw fault('the sentence that ends here has a head that is not another of its words');
    }
    if (tokens.some(({ first, last }) => last >= words.length || last <= first)) {
      throw fault('the sentence that ends here has a multiword token that does not fit its words');
    }
    const spaced = comments.has('text');
    sentences.push({ words: surfaceWords(words, tokens, options), comments, spaced });
    [words, tokens, comments] = [[], [], new Map<string, string>()];
  };
  for (const row of text.split(/\r?\n/)) {
    line++;
    if (row.trim() === '') {
      endSentence();
    } else if (row.startsWith('#')) {
      const [key, ...value] = row.slice(1).split('=');
      comments.set(key.trim(), value.join('=').trim());
    } else {
      const cells = row.split('\t');
      if (cells.length < 10) throw fault(`a CoNLL-U row has 10 columns, not ${cells.length}`);
      const [id, form, lemma, tag, , features, head, relation, , notes] = cells;
      const glued = notes.includes('SpaceAfter=No');
      const range = /^(\d+)-(\d+)$/.exec(id);
      if (range) tokens.push({ first: +range[1] - 1, last: +range[2] - 1, form, glued });
      if (range || id.includes('.')) continue;
      if (+id !== words.length + 1) throw fault(`expected word ${words.length + 1}, not "${id}"`);
      if (!/^(\d+|_)$/.test(head)) throw fault(`the head "${head}" is not a number`);
      words.push({
        form,
        lemma: cell(lemma),
        tag: cell(tag),
        features: cell(features) ?? (tag === '_' ? undefined : ''),
        head: head === '_' ? undefined : +head,
        relation: cell(relation),
        name: hasNames ? (/(?:^|\|)NE=([BI]-[^|]+)/.exec(notes)?.[1] ?? OUTSIDE) : undefined,
        glued,
      });
    }
  }
  endSentence();
  return sentences;
}
