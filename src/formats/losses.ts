import { tokensOf, type Annotation, type Document, type Token } from '../document/document.js';
import { hasSide } from './sides.js';
import { sourceIn, type Format } from './source.js';

/** Reports something that the output leaves out. */
export type Loss = (what: string) => void;

interface Content {
  name: string;
  keptBy: Format[];
  isIn(document: Document, tokens: Token[]): boolean;
}

const layer = (name: string, keptBy: Format[], test: (side: Annotation) => unknown): Content => ({
  name,
  keptBy,
  isIn: (_, tokens) =>
    tokens.some(({ gold, predicted }) => (gold && test(gold)) || (predicted && test(predicted))),
});

const inSource = (name: string, format: Format, pattern: RegExp): Content => ({
  name,
  keptBy: [],
  isIn: (document) => pattern.test(sourceIn(document, format)?.text ?? ''),
});

const otherFields = (format: Format, known: string[]): Content => ({
  name: "the record's other fields",
  keptBy: [],
  isIn: (document) =>
    Object.keys(JSON.parse(sourceIn(document, format)?.text ?? '{}') as object).some(
      (key) => !known.includes(key),
    ),
});

const COLUMNS: Format[] = ['semeval', 'conllu', 'conll2012'];
const TOKENISED: Format[] = [...COLUMNS, 'e2e'];

const CONTENTS: Content[] = [
  { name: 'tokens and sentences', keptBy: TOKENISED, isIn: (_, tokens) => tokens.length > 0 },
  {
    name: 'gold columns',
    keptBy: ['semeval'],
    isIn: (document) => hasSide(document, 'gold') && hasSide(document, 'predicted'),
  },
  layer('lemmas and tags', COLUMNS, ({ lemma, tag }) => lemma ?? tag),
  layer('language-specific tags', ['conllu'], ({ tag, fineTag }) => fineTag && fineTag !== tag),
  layer('morphology', ['semeval', 'conllu'], ({ features }) => features),
  layer('dependency trees', ['semeval', 'conllu'], ({ head }) => head),
  layer('named entities', COLUMNS, ({ namedEntity }) => namedEntity),
  layer('semantic roles', ['semeval'], ({ predicate, roles }) => predicate ?? roles),
  {
    name: 'speakers',
    keptBy: ['conllu', 'conll2012', 'e2e'],
    isIn: ({ sentences }) => sentences.some(({ speaker }) => speaker),
  },
  { name: 'spacing', keptBy: ['conllu', 'jsonl', 'text'], isIn: ({ text }) => text !== undefined },
  {
    name: 'spaces inside words (written as _)',
    keptBy: ['semeval', 'conllu', 'e2e', 'jsonl', 'text'],
    isIn: (_, tokens) => tokens.some(({ form }) => /\s/.test(form)),
  },
  {
    name: 'multiword tokens',
    keptBy: ['conllu', 'jsonl', 'text'],
    isIn: (_, tokens) => tokens.some(({ multiword }) => multiword),
  },
  {
    name: 'the forms of empty nodes',
    keptBy: ['conllu'],
    isIn: (_, tokens) => tokens.some(({ empty, form }) => empty && form !== '_' && form !== ''),
  },
  inSource('mention heads and attributes', 'conllu', /[\t|]Entity=[^-|\t\n]*-/),
  inSource('comments', 'conllu', /^#(?!\s*(newdoc|newpar|sent_id|text|speaker|global\.))/m),
  inSource('enhanced dependencies', 'conllu', /\t\d[\d.]*:[^\t\n]+\t[^\t\n]*$/m),
  inSource('other MISC attributes', 'conllu', /[\t|](?!Entity=|Space|NE=)\w{1,40}=[^\t\n|]*$/m),
  inSource('constituency trees', 'conll2012', /\(TOP\(/),
  inSource('semantic roles', 'conll2012', /\(V\*/),
  otherFields('e2e', ['doc_key', 'id', 'sentences', 'speakers', 'clusters']),
  otherFields('jsonl', ['id', 'text']),
];

/** What a document has that another format has no place for. */
export function lossesOf(document: Document, format: Format): string[] {
  const tokens = tokensOf(document);
  return CONTENTS.filter(
    (each) => !each.keptBy.includes(format) && each.isIn(document, tokens),
  ).map(({ name }) => name);
}
