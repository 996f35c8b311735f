import type { Language } from '../../languages/contract.js';
import { adapt } from '../adapt/adapt.js';
import type { AdaptedDocument } from '../adapt/adapted.js';
import type { WarningHandler } from '../base/errors.js';
import { lap } from '../base/timing.js';
import type { Document, Entity, Span } from '../document/document.js';
import { viewOf } from '../document/setting.js';
import { antecedentCandidates } from '../features/antecedents.js';
import { contextOf, type Context } from '../features/context.js';
import { profilesOf, type Profile } from '../features/profile.js';
import { featuresOf, type FeatureSet } from '../features/schema.js';
import { Lexicon } from '../lexicon/lexicon.js';
import type { DetectedMention } from '../mentions/select.js';
import type { Card } from '../model/card.js';
import type { Model, Stage } from '../model/store.js';
import { Session } from '../network/runtime.js';
import type { Vocabulary } from '../network/vocabulary.js';
import { detectMentions } from './detect.js';
import { candidatesOf, passagesOf, possibleHeads } from './detector-input.js';
import { entitiesOf } from './entities.js';
import { isImpersonal, plausibilityOf } from './plausibility.js';
import { rankPairs, unranked, type Ranking } from './rank.js';
import { pairBatchesOf, type Question } from './ranker-input.js';
import { secondPassQuestions } from './second-pass.js';

// Batches this small stay in the processor's cache, and bound memory for a document of any length.
const MOST_WORDS = 600;
const MOST_ANAPHORS = 128;

interface OpenStage {
  session: Session;
  vocabulary: Vocabulary;
}

export interface Resolution {
  entities: Entity[];
  adapted: AdaptedDocument;
}

export interface ResolveOptions {
  /** The document came as plain text, so mentions follow the model's convention for prose, and links are checked for sense. */
  plainText?: boolean;
  onWarning?: WarningHandler;
}

export function givenMentions(spans: readonly Span[]): DetectedMention[] {
  return spans.map(({ first, last }) => ({ first, last, probability: 1 }));
}

/** What a ranker is asked: all candidates in the first pass, and the doubtful cases in the second. */
export function questionsOf(profiles: Profile[], firstPass?: Ranking[]): Iterable<Question> {
  return firstPass ? secondPassQuestions(profiles, firstPass) : antecedentCandidates(profiles);
}

const openStage = async ({ onnx, vocabulary }: Stage): Promise<OpenStage> => ({
  session: await Session.open(onnx),
  vocabulary,
});

/** Runs one trained model on annotated documents. It keeps no state between documents. */
export class ModelResolver {
  private readonly features: FeatureSet;

  private constructor(
    readonly card: Card,
    readonly language: Language,
    private readonly lexicon: Lexicon | undefined,
    private readonly ranker: OpenStage,
    private readonly detector?: OpenStage,
    private readonly secondPass?: OpenStage,
  ) {
    this.features = featuresOf(card.features);
  }

  /** `language` is that of the documents. It differs from the model's when portability is measured. */
  static async open(model: Model, language: Language): Promise<ModelResolver> {
    const { card, ranker, detector, secondPass } = model;
    const lexicon =
      model.lexicon &&
      (card.language === language.code ? model.lexicon : Lexicon.bundled(language.code));
    return new ModelResolver(
      card,
      language,
      lexicon,
      await openStage(ranker),
      detector && (await openStage(detector)),
      secondPass && (await openStage(secondPass)),
    );
  }

  async resolve(
    document: Document,
    { plainText, onWarning }: ResolveOptions = {},
  ): Promise<Resolution> {
    const { setting, without, conventions, thresholds } = this.card;
    let time = performance.now();
    const view = viewOf(document, setting, without);
    const adapted = adapt(view, this.language, onWarning);
    const convention = plainText ? conventions.text : conventions.tokens;
    const context = contextOf(adapted, convention, this.lexicon);
    context.hidesVectors = convention !== conventions.tokens;
    time = lap('adapt', time);
    const mentions = this.detector
      ? await this.detect(this.detector, context)
      : givenMentions(view.mentions ?? []);
    time = lap('mentions', time);
    const profiles = profilesOf(
      context,
      plainText ? mentions.filter((mention) => !isImpersonal(context, mention)) : mentions,
    );
    let rankings = await this.rank(this.ranker, context, profiles);
    time = lap('pairs', time);
    if (this.secondPass) rankings = await this.rank(this.secondPass, context, profiles, rankings);
    const entities = entitiesOf(
      profiles,
      rankings,
      thresholds,
      plainText ? plausibilityOf(context, profiles) : undefined,
    );
    lap('entities', time);
    return { entities, adapted };
  }

  async dispose(): Promise<void> {
    for (const stage of [this.detector, this.ranker, this.secondPass])
      await stage?.session.dispose();
  }

  private async detect(
    { session, vocabulary }: OpenStage,
    context: Context,
  ): Promise<DetectedMention[]> {
    const found: DetectedMention[][] = [];
    for (const passage of passagesOf(context, this.features, MOST_WORDS)) {
      const candidates = candidatesOf(passage, possibleHeads(passage), this.features);
      found.push(
        await detectMentions(
          session,
          passage,
          vocabulary.rowsOf(passage.keys),
          candidates,
          this.card.thresholds.candidate,
        ),
      );
    }
    return found.flat();
  }

  private rank(
    { session, vocabulary }: OpenStage,
    context: Context,
    profiles: Profile[],
    firstPass?: Ranking[],
  ): Promise<Ranking[]> {
    const batches = pairBatchesOf(context, profiles, questionsOf(profiles, firstPass), {
      features: this.features,
      secondPass: firstPass !== undefined,
      mostAnaphors: MOST_ANAPHORS,
    });
    const before = firstPass ?? unranked(profiles.length);
    return rankPairs(session, batches, vocabulary, before);
  }
}
