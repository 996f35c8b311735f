import type { AdaptedDocument } from '../adapt/adapted.js';
import { finiteVerbOf } from '../adapt/clauses.js';
import { formsOf } from '../adapt/forms.js';
import { isVerbal } from '../adapt/traits.js';
import type { Document, Entity, MentionType } from '../document/document.js';
import { layoutOf, rangeOf, type Layout, type Range } from './layout.js';
import { describedMentions, representativeOf, type DescribedMention } from './representative.js';

/** A piece of the result's text: `text.slice(start, end)`, in UTF-16 code units. */
export interface TextSpan {
  start: number;
  end: number;
  text: string;
}

export interface ResultMention extends TextSpan {
  /** A `zero` mention is a dropped subject. It is empty, and stands at the start of its verb. */
  type: MentionType;
  head: TextSpan;
  /** The index, among its entity's mentions, of the one that it was linked to; null for the first. */
  antecedent: number | null;
  /** The probability, from 0 to 1, that this link joins the right entity; null without a link. */
  confidence: number | null;
}

export interface ResultEntity {
  id: string;
  /** The mention that best says what the entity is. */
  representative: TextSpan;
  /** In the order of the text. */
  mentions: ResultMention[];
}

export interface Result {
  id: string;
  /** The language's code. */
  language: string;
  text: string;
  /** In the order of their first mentions. */
  entities: ResultEntity[];
}

export interface ResultOptions {
  /** Whether to keep entities that have only one mention. By default they are left out. */
  singletons?: boolean;
}

const CONFIDENCE_DIGITS = 3;

/** Where a mention stands, if that is not on its own tokens: at a verb, or at the end of one. */
function placeOnVerb(
  { type, first, last }: DescribedMention,
  adapted: AdaptedDocument,
  layout: Layout,
): Range | undefined {
  const word = adapted.words[first];
  if (type === 'zero') {
    const hasVerb = word.empty && word.parent >= 0 && isVerbal(adapted.words[word.parent]);
    const { start } = layout.tokens[hasVerb ? finiteVerbOf(adapted, word.parent) : first];
    return { start, end: start };
  }
  if (type !== 'pronoun' || first !== last || !word.clitic) return undefined;
  const { start, end } = layout.tokens[first];
  const clitic = formsOf(adapted.language).enclitic(word.lower);
  return clitic ? { start: Math.max(start, end - clitic.length), end } : undefined;
}

function toResultEntity(entity: Entity, adapted: AdaptedDocument, layout: Layout): ResultEntity {
  const cut = ({ start, end }: Range): TextSpan => ({
    start,
    end,
    text: layout.text.slice(start, end),
  });
  const described = describedMentions(entity, adapted);
  const indexes = new Map(described.map(({ source }, index) => [source, index]));
  const mentions = described.map((mention): ResultMention => {
    const onVerb = placeOnVerb(mention, adapted, layout);
    const { start, end, text } = cut(onVerb ?? rangeOf(layout, mention));
    return {
      start,
      end,
      text,
      type: mention.type,
      head: cut(onVerb ?? layout.tokens[mention.head]),
      antecedent: (mention.antecedent && indexes.get(mention.antecedent)) ?? null,
      confidence:
        mention.confidence === undefined
          ? null
          : Number(mention.confidence.toFixed(CONFIDENCE_DIGITS)),
    };
  });
  const best = described.indexOf(representativeOf(described, adapted));
  return { id: entity.id, representative: cut(mentions[best]), mentions };
}

/** A resolved document as plain data, with mentions placed in its text. */
export function toResult(
  document: Document,
  adapted: AdaptedDocument,
  { singletons = false }: ResultOptions = {},
): Result {
  const layout = layoutOf(document, adapted.language.dropsSubjects);
  const entities = document.entities
    .filter(({ mentions }) => mentions.length > (singletons ? 0 : 1))
    .map((entity) => toResultEntity(entity, adapted, layout))
    .sort(({ mentions: [a] }, { mentions: [b] }) => a.start - b.start || b.end - a.end);
  return { id: document.id, language: adapted.language.code, text: layout.text, entities };
}
