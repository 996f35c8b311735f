import type { WordClass } from '../../languages/categories.js';
import type { Language } from '../../languages/contract.js';
import { adapt } from '../adapt/adapt.js';
import { compareSpans, spanKey, tokensOf } from '../document/document.js';
import type { Document, Entity, Mention, Sentence, Span } from '../document/document.js';
import { viewOf } from '../document/setting.js';
import { writableEntities } from '../formats/writable.js';
import type { Cleaning } from './catalogue.js';

/** Changes each mention, or drops it by returning undefined. */
function mapMentions(
  document: Document,
  change: (mention: Mention, entity: Entity) => Span | undefined,
): Document {
  const entities = document.entities.map((entity) => ({
    id: entity.id,
    mentions: entity.mentions.flatMap((mention) => change(mention, entity) ?? []),
  }));
  return { ...document, entities: entities.filter(({ mentions }) => mentions.length > 0) };
}

function withoutEmptyNodes(document: Document): Document {
  const before = [0];
  for (const { empty } of tokensOf(document))
    before.push(before[before.length - 1] + Number(!empty));
  const sentences = document.sentences.map((sentence): Sentence => {
    const positions = [0];
    for (const { empty } of sentence.tokens)
      positions.push(positions[positions.length - 1] + Number(!empty));
    const tokens = sentence.tokens
      .filter(({ empty }) => !empty)
      .map(({ form, gold }) => ({
        form,
        gold: gold?.head ? { ...gold, head: positions[gold.head] } : gold,
      }));
    return { ...sentence, tokens };
  });
  return mapMentions({ ...document, sentences }, ({ first, last }) =>
    before[last + 1] > before[first]
      ? { first: before[first], last: before[last + 1] - 1 }
      : undefined,
  );
}

/** Drops the parts of an apposition: the mentions inside another of their entity, if one begins it. */
function outermost(document: Document): Document {
  return mapMentions(document, (mention, { mentions }) => {
    const isPart = mentions.some(
      (outer) =>
        outer !== mention &&
        outer.first <= mention.first &&
        mention.last <= outer.last &&
        mentions.some((inner) => inner.first === outer.first && inner.last < outer.last),
    );
    return isPart ? undefined : mention;
  });
}

/** The document's words, gold annotation and mentions; undefined if it is not wanted. */
export function selectFrom(source: Document, cleaning: Cleaning): Document | undefined {
  const entityIds = new RegExp(cleaning.entityIds ?? '');
  const sentences = source.sentences.slice(0, cleaning.sentences).map(({ tokens }) => ({
    tokens: tokens.map(({ form, empty, predicted }) => ({
      form,
      empty,
      gold: cleaning.goldAnnotation ? predicted : undefined,
    })),
  }));
  const count = tokensOf({ sentences }).length;
  const entities = source.entities.filter(({ id }) => entityIds.test(id));
  const continuous = writableEntities({ ...source, entities }, 'e2e', () => {});
  let document = mapMentions(
    { id: source.id, sentences, entities: continuous },
    ({ first, last }) => (last < count ? { first, last } : undefined),
  );
  if (!cleaning.emptyNodes) document = withoutEmptyNodes(document);
  if (cleaning.outermostOnly) document = outermost(document);
  return cleaning.skipUnannotated && document.entities.length === 0 ? undefined : document;
}

const PARTICLES = new Set<WordClass>(['adverb', 'particle']);
const NOT_NOMINAL = new Set<WordClass>(['verb', 'auxiliary', 'adverb', 'punctuation']);

function nounPhrases(document: Document, language: Language): Document {
  const { words } = adapt(viewOf(document, 'closed-regular'), language);
  return mapMentions(document, ({ first, last }) => {
    // A particle may stand before the preposition, as in "auch bei den Nachbarn".
    let lead = first;
    while (lead < last && PARTICLES.has(words[lead].wordClass)) lead++;
    const start = lead < last && words[lead].wordClass === 'adposition' ? lead + 1 : first;
    const tops = words
      .slice(start, last + 1)
      .filter(({ parent }) => parent < start || parent > last);
    const isPhrase = tops.some(({ wordClass }) => !NOT_NOMINAL.has(wordClass));
    return isPhrase ? { first: start, last } : undefined;
  });
}

/** Drops spans that repeat or cross an earlier one, or run over a sentence break. */
function wellNested(document: Document): Document {
  const sentenceOf = document.sentences.flatMap(({ tokens }, index) => tokens.map(() => index));
  const kept = new Set<Mention>();
  const open: Span[] = [];
  for (const mention of document.entities.flatMap(({ mentions }) => mentions).sort(compareSpans)) {
    if (sentenceOf[mention.first] !== sentenceOf[mention.last]) continue;
    while (open.length > 0 && open[open.length - 1].last < mention.first) open.pop();
    const outer = open.at(-1);
    if (outer && (mention.last > outer.last || spanKey(mention) === spanKey(outer))) continue;
    open.push(mention);
    kept.add(mention);
  }
  return mapMentions(document, (mention) => (kept.has(mention) ? mention : undefined));
}

/** The last of the cleaning, which needs the predicted annotation. */
export function finishCleaning(
  annotated: Document,
  cleaning: Cleaning,
  language: Language,
): Document {
  const document = wellNested(
    cleaning.nounPhrasesOnly ? nounPhrases(annotated, language) : annotated,
  );
  const entities = document.entities.map(({ mentions }, i) => ({ id: String(i + 1), mentions }));
  return { ...document, entities };
}
