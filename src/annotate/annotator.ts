import type { Language } from '../../languages/contract.js';
import { CorefError } from '../base/errors.js';
import type { Annotation, Document, Sentence, Token } from '../document/document.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { NO_VECTORS } from './batch.js';
import { joinPhrases, withEmptyTokens, wordsOfToken } from './given-tokens.js';
import { lemmatiser } from './lemmas.js';
import { bundledAnnotatorFolder, readAnnotator } from './model.js';
import type { AnnotatorCard, AnnotatorModel } from './model.js';
import { nameBrackets } from './names.js';
import { Parser } from './parser.js';
import { cutOverlong, Splitter } from './splitter.js';
import type { Word } from './word.js';

/** Joins the parts of an overlong sentence, whose later roots then hang from the first. */
function rejoin(parts: Word[][], relation: string): Word[] {
  if (parts.length === 1) return parts[0];
  const root = parts[0].findIndex(({ head }) => head === 0) + 1;
  const words = [...parts[0]];
  for (const part of parts.slice(1)) {
    const offset = words.length;
    for (const word of part) {
      words.push(
        word.head ? { ...word, head: word.head + offset } : { ...word, head: root, relation },
      );
    }
  }
  return words;
}

/** Turns text into sentences of tokens with lemmas, tags, morphology, trees and names. */
export class Annotator {
  private readonly running = new Set<Promise<unknown>>();
  private disposal?: Promise<void>;

  private constructor(
    readonly card: AnnotatorCard,
    private readonly splitter: Splitter,
    private readonly parser: Parser,
    private readonly lemmaOf: (word: Word) => string,
    private readonly relations: { subject: string; loose: string },
  ) {}

  /** `folder` holds an annotator from `coref train-annotator`; the default is the bundled one. */
  static async load(
    language: Language,
    folder = bundledAnnotatorFolder(language.code),
  ): Promise<Annotator> {
    return Annotator.open(language, await readAnnotator(folder, language.code));
  }

  static async open(language: Language, model: AnnotatorModel): Promise<Annotator> {
    const vectors = model.card.usesLexicon ? Lexicon.bundled(language.code) : NO_VECTORS;
    // The labels are in order of frequency, so the first that means a role is the usual one.
    const labelFor = (role: string) =>
      model.parser.labels.relations.find((label) =>
        language.relationSchemes.some(({ relations }) => relations[label.toLowerCase()] === role),
      );
    return new Annotator(
      model.card,
      Splitter.of(language, model.splitter),
      await Parser.open(model.parser, vectors),
      lemmatiser(model.lemmas),
      { subject: labelFor('subject') ?? 'nsubj', loose: labelFor('conjunct') ?? 'dep' },
    );
  }

  /**
   * Copies of the documents in which every token has `predicted`. Text is split only where a
   * document has no sentences. A document's result does not depend on the others.
   */
  async annotate<D extends Document>(documents: readonly D[]): Promise<D[]> {
    if (this.disposal) throw new CorefError('BAD_OPTION', 'the annotator has been disposed of');
    const work = this.annotateAll(documents);
    this.running.add(work);
    try {
      return await work;
    } finally {
      this.running.delete(work);
    }
  }

  /** Lets the calls that have begun finish first. */
  dispose(): Promise<void> {
    return (this.disposal ??= Promise.allSettled(this.running).then(() => this.parser.dispose()));
  }

  private split(text: string): Sentence[] {
    return this.splitter.sentences(text).map((stretches) => ({
      tokens: stretches.map(({ start, end }) => ({
        form: text.slice(start, end).normalize('NFC'),
        start,
        end,
      })),
    }));
  }

  private async annotateAll<D extends Document>(documents: readonly D[]): Promise<D[]> {
    const tokenise = (text: string) =>
      this.splitter.tokens(text).map(({ start, end }) => text.slice(start, end));
    const plans = documents.map(({ sentences, text = '' }) =>
      (sentences.length > 0 ? sentences : this.split(text)).map((sentence) => {
        const written = sentence.tokens.filter(({ empty }) => !empty);
        const forms = written.map((token) => wordsOfToken(token, tokenise));
        const parts = written.length > 0 ? cutOverlong(forms.flat(), (form) => form) : [];
        return { sentence, written, wordCounts: forms.map(({ length }) => length), parts };
      }),
    );
    const parsed = await this.parser.parse(plans.flat().flatMap(({ parts }) => parts));
    let next = 0;
    return documents.map((document, i) => ({
      ...document,
      sentences: plans[i].map(({ sentence, written, wordCounts, parts }) => {
        const own = parsed.slice(next, (next += parts.length));
        const words = own.length > 0 ? rejoin(own, this.relations.loose) : [];
        for (const word of words) word.lemma = this.lemmaOf(word);
        return {
          ...sentence,
          tokens: this.annotated(sentence.tokens, joinPhrases(words, written, wordCounts)),
        };
      }),
    }));
  }

  private annotated(tokens: Token[], words: Word[]): Token[] {
    const names = nameBrackets(words);
    const written = words.map(({ lemma, tag, features, head, relation }, i): Annotation => ({
      lemma,
      tag,
      features: features || undefined,
      head,
      relation,
      namedEntity: names[i],
    }));
    const annotations = withEmptyTokens(tokens, written, this.relations.subject);
    return tokens.map((token, i) => ({ ...token, predicted: annotations[i] }));
  }
}
