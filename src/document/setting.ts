import {
  compareSpans,
  spanKey,
  tokensOf,
  type Annotation,
  type Document,
  type Span,
  type Token,
} from './document.js';

export const SETTINGS = ['closed-gold', 'closed-regular', 'open-gold', 'open-regular'] as const;
export type Setting = (typeof SETTINGS)[number];

export const isGold = (setting: Setting): boolean => setting.endsWith('-gold');
export const isOpen = (setting: Setting): boolean => setting.startsWith('open-');

export const ABLATIONS = ['morphology', 'syntax', 'semantics'] as const;
export type Ablation = (typeof ABLATIONS)[number];

export interface ViewToken extends Annotation {
  form: string;
  empty: boolean;
}

export interface ViewSentence {
  tokens: ViewToken[];
  speaker?: string;
}

/** What a setting may see of a document. The resolver reads nothing else. */
export interface View {
  id: string;
  sentences: ViewSentence[];
  /** The true mention boundaries in document order, in a gold setting only. */
  mentions?: Span[];
}

const LAYERS = ['lemma', 'tag', 'features', 'head', 'namedEntity', 'predicate'] as const;
type Layer = (typeof LAYERS)[number];
type Side = 'gold' | 'predicted';

const ABLATED_LAYERS: Record<Ablation, readonly Layer[]> = {
  morphology: ['lemma', 'features'],
  syntax: ['head'],
  semantics: ['namedEntity', 'predicate'],
};

const NOTHING: Annotation = {};

export function viewOf(
  document: Document,
  setting: Setting,
  without: readonly Ablation[] = [],
): View {
  const gold = isGold(setting);
  const tokens = gold ? tokensOf(document) : [];
  const hidden = without.flatMap((ablation) => ABLATED_LAYERS[ablation]);
  const sideOf = (layer: Layer): Side | undefined => {
    if (hidden.includes(layer)) return undefined;
    return tokens.some((token) => token.gold?.[layer] !== undefined) ? 'gold' : 'predicted';
  };
  const [lemma, tag, features, tree, names, predicates] = LAYERS.map(sideOf);
  const read = (token: Token, side?: Side): Annotation => (side && token[side]) ?? NOTHING;
  const viewToken = (token: Token): ViewToken => ({
    form: token.form,
    empty: token.empty === true,
    lemma: read(token, lemma).lemma,
    tag: read(token, tag).tag,
    features: read(token, features).features,
    head: read(token, tree).head,
    relation: read(token, tree).relation,
    namedEntity: read(token, names).namedEntity,
    predicate: read(token, predicates).predicate,
    roles: read(token, predicates).roles,
  });
  return {
    id: document.id,
    sentences: document.sentences.map(({ tokens, speaker }) => ({
      tokens: tokens.map(viewToken),
      speaker,
    })),
    mentions: gold ? boundariesOf(document) : undefined,
  };
}

/** Sorted, because the order of a file's entities would give their numbers away. */
function boundariesOf(document: Document): Span[] {
  const spans = new Map<number, Span>();
  for (const entity of document.entities) {
    for (const { first, last } of entity.mentions)
      spans.set(spanKey({ first, last }), { first, last });
  }
  return [...spans.values()].sort(compareSpans);
}
