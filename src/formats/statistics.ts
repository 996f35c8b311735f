import { tokensOf, type Annotation } from '../document/document.js';
import type { Side } from './sides.js';
import type { Format, SourceDocument } from './source.js';

const LAYERS: [string, (annotation: Annotation) => unknown][] = [
  ['lemmas', ({ lemma }) => lemma],
  ['tags', ({ tag }) => tag],
  ['morphology', ({ features }) => features],
  ['trees', ({ head }) => head],
  ['named entities', ({ namedEntity }) => namedEntity],
  ['semantic roles', ({ roles }) => roles],
];

/** What a corpus holds, gathered one document at a time. */
export class CorpusStatistics {
  readonly formats = new Set<Format>();
  readonly counts = {
    documents: 0,
    sentences: 0,
    tokens: 0,
    emptyTokens: 0,
    characters: 0,
    mentions: 0,
    entities: 0,
    singletons: 0,
    longestDocument: 0,
    longestSentence: 0,
    largestEntity: 0,
  };
  private readonly found = { gold: new Set<string>(), predicted: new Set<string>() };

  add(document: SourceDocument): void {
    const { counts } = this;
    const tokens = tokensOf(document);
    this.formats.add(document.format);
    counts.documents++;
    counts.sentences += document.sentences.length;
    counts.tokens += tokens.length;
    counts.emptyTokens += tokens.filter((token) => token.empty).length;
    counts.characters += document.text?.length ?? 0;
    counts.entities += document.entities.length;
    counts.longestDocument = Math.max(counts.longestDocument, tokens.length);
    for (const sentence of document.sentences) {
      counts.longestSentence = Math.max(counts.longestSentence, sentence.tokens.length);
    }
    for (const { mentions } of document.entities) {
      counts.mentions += mentions.length;
      counts.singletons += Number(mentions.length === 1);
      counts.largestEntity = Math.max(counts.largestEntity, mentions.length);
    }
    for (const side of ['gold', 'predicted'] as const) {
      for (const [name, read] of LAYERS) {
        if (tokens.some((token) => token[side] && read(token[side]))) this.found[side].add(name);
      }
    }
  }

  /** The layers that at least one document has. */
  layers(side: Side): string[] {
    return LAYERS.map(([name]) => name).filter((name) => this.found[side].has(name));
  }
}
