import type { AdaptedDocument } from '../adapt/adapted.js';
import { findChild } from '../adapt/clauses.js';
import { compareSpans, type Entity, type Mention, type MentionType } from '../document/document.js';
import { describeMention } from '../mentions/describe.js';
import { isBareName } from '../mentions/heads.js';

export type DescribedMention = Mention & { head: number; type: MentionType; source: Mention };

/** An entity's mentions in document order, each with a head and a type. */
export function describedMentions(
  { mentions }: Entity,
  adapted: AdaptedDocument,
): DescribedMention[] {
  return mentions.toSorted(compareSpans).map((source) => {
    const { head, type } =
      source.head === undefined || source.type === undefined
        ? describeMention(adapted, source)
        : { head: source.head, type: source.type };
    return { ...source, head: source.head ?? head, type: source.type ?? type, source };
  });
}

/** The word that names a mention: its head, or "Daniel" in "her brother Daniel". -1 if none does. */
export function nameIn(mention: DescribedMention, adapted: AdaptedDocument): number {
  if (mention.type === 'name') return mention.head;
  if (mention.type !== 'nominal') return -1;
  return findChild(
    adapted,
    mention.head,
    ({ role, wordClass }, at) =>
      at <= mention.last &&
      (isBareName(adapted, at) ||
        (wordClass === 'name' &&
          (role === 'apposition' || (role === 'namePart' && at > mention.head)))),
  );
}

const NAME_RANK = 10;
const RANKS: Partial<Record<MentionType, number>> = {
  nominal: 4,
  other: 3,
  pronoun: 2,
  possessive: 1,
};

function rankOf(mention: DescribedMention, adapted: AdaptedDocument): number {
  const name = nameIn(mention, adapted);
  if (name < 0) return RANKS[mention.type] ?? 0;
  const { form } = adapted.words[name];
  const hasParts =
    form.includes('_') || findChild(adapted, name, ({ role }) => role === 'namePart') >= 0;
  return NAME_RANK + (hasParts ? 2 : 0) + (mention.type === 'name' ? 1 : 0);
}

/** A full name, else a short name, a noun phrase or a pronoun; the earliest of its kind. */
export function representativeOf(
  mentions: DescribedMention[],
  adapted: AdaptedDocument,
): DescribedMention {
  const ranks = mentions.map((mention) => rankOf(mention, adapted));
  return mentions[ranks.indexOf(ranks.reduce((a, b) => Math.max(a, b)))];
}
