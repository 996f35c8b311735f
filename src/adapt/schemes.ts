import type { Language, Link, Tagset, RelationScheme, Trait } from '../../languages/contract.js';
import type { View } from '../document/setting.js';
import { memoise, once } from './memo.js';
import { morphologyOf, type Morphology } from './traits.js';

const SAMPLE_TOKENS = 200;
const DECISIVE_LEAD = 8;

function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Also reads a detailed tag, such as `N(soort,ev)`, by its first part. */
function findTag({ tags }: Tagset, tag: string): readonly Trait[] | undefined {
  return own(tags, tag) ?? own(tags, tag.split(/[(|_+]/, 1)[0]);
}

function findRelation({ relations }: RelationScheme, relation: string): Link | undefined {
  const parts = relation.toLowerCase().split(/(?=[-:+/])/, 6);
  for (let length = parts.length; length > 0; length--) {
    const link = own(relations, parts.slice(0, length).join(''));
    if (link) return link;
  }
  return undefined;
}

export interface TagReader {
  knows: (tag: string) => boolean;
  /** Gives a reader of features for the tag, or null if no tagset of the language has it. */
  read: (tag: string) => ((features: string) => Morphology) | null;
}

export interface RelationReader {
  scheme: RelationScheme;
  knows: (relation: string) => boolean;
  /** Null if no scheme of the language has the relation. */
  read: (relation: string) => Link | null;
}

function firstFound<Item, Value>(
  items: Item[],
  find: (item: Item) => Value | undefined,
): Value | undefined {
  return items.map(find).find((value) => value !== undefined);
}

const tagReaders = once((language: Language): TagReader[] => {
  const traitsOf = (features: string): Trait[] =>
    features.split('|').flatMap((feature) => own(language.features, feature) ?? []);
  return language.tagsets.map((tagset) => ({
    knows: memoise((tag) => findTag(tagset, tag) !== undefined),
    read: memoise((tag) => {
      const traits =
        tag === '' ? [] : firstFound([tagset, ...language.tagsets], (set) => findTag(set, tag));
      if (!traits) return null;
      // A tag's verb form is the same in every file, while features disagree about it.
      const verbForm = traits.filter((trait) => trait === 'gerund' || trait === 'finite');
      return memoise((features) => morphologyOf([...traits, ...traitsOf(features), ...verbForm]));
    }),
  }));
});

const relationReaders = once((language: Language): RelationReader[] =>
  language.relationSchemes.map((scheme) => ({
    scheme,
    knows: memoise((relation) => findRelation(scheme, relation) !== undefined),
    read: memoise((relation) =>
      relation === ''
        ? 'dependent'
        : (firstFound([scheme, ...language.relationSchemes], (other) =>
            findRelation(other, relation),
          ) ?? null),
    ),
  })),
);

/** The reader that knows most of the document's first labels; the earlier one wins a tie. */
function bestReader<Reader extends { knows: (label: string) => boolean }>(
  readers: Reader[],
  view: View,
  layer: 'tag' | 'relation',
): Reader {
  const counts = readers.map(() => 0);
  let seen = 0;
  for (const { tokens } of view.sentences) {
    for (const token of tokens) {
      for (let index = 0; index < readers.length; index++) {
        if (readers[index].knows(token[layer] ?? '')) counts[index]++;
      }
    }
    seen += tokens.length;
    const [best, second = 0] = counts.toSorted((a, b) => b - a);
    if (seen >= SAMPLE_TOKENS || best - second >= DECISIVE_LEAD) break;
  }
  return readers[counts.indexOf(Math.max(...counts))];
}

export const tagReaderFor = (view: View, language: Language): TagReader =>
  bestReader(tagReaders(language), view, 'tag');

export const relationReaderFor = (view: View, language: Language): RelationReader =>
  bestReader(relationReaders(language), view, 'relation');
