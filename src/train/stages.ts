import sumBy from 'lodash/sumBy.js';
import { seededRandom } from '../base/random.js';
import { isGold, isOpen } from '../document/setting.js';
import { profilesOf } from '../features/profile.js';
import { currentSchema, featuresOf } from '../features/schema.js';
import type { DetectedMention } from '../mentions/select.js';
import type { Card } from '../model/card.js';
import type { Model, Stage } from '../model/store.js';
import { entitiesOf } from '../resolve/entities.js';
import type { Ranking } from '../resolve/rank.js';
import { givenMentions } from '../resolve/resolver.js';
import { calibrate, develScore, USUAL_THRESHOLDS } from './calibrate.js';
import { candidateRecall, detectAll, mentionF1, trainDetector } from './detector.js';
import { labelled, type Corpus, type Labelled, type ViewOptions } from './examples.js';
import type { Progress } from './fit.js';
import { batched, rankAll, rankHeldOut, trainRanker } from './ranker.js';
import { recipeFor, type Recipe } from './recipe.js';

export interface StagesOptions extends ViewOptions {
  seed: number;
  base?: Model;
  /** The weights are for other models to start from. */
  pretraining: boolean;
  /** Changes the recipe that the size of the data suggests. */
  adjust?: (recipe: Recipe) => Recipe;
  onProgress?: (progress: Progress) => void;
}

export type TrainedStages = Pick<Model, 'detector' | 'ranker' | 'secondPass'> &
  Pick<Card, 'features' | 'thresholds' | 'devel'>;

const mentionCount = (documents: Labelled[]) => sumBy(documents, ({ key }) => key.flat().length);

/** Trains the detector, the ranker on what it detects, and the second pass on what that ranks. */
export async function trainStages(
  corpora: Corpus[],
  options: StagesOptions,
): Promise<TrainedStages> {
  const { setting, base, onProgress, adjust = (recipe) => recipe } = options;
  const train = corpora.flatMap((corpus) => labelled(corpus, 'train', options));
  const devel = corpora.flatMap((corpus) => labelled(corpus, 'devel', options));
  const recipe = adjust(
    recipeFor({
      trainMentions: mentionCount(train),
      develMentions: mentionCount(devel),
      transfer: base !== undefined,
      pretraining: options.pretraining,
      gold: isGold(setting),
    }),
  );
  // Inherited weights fit only the features that they were trained with.
  const schema = base?.card.features ?? currentSchema(isOpen(setting));
  const features = featuresOf(schema);
  // Word vectors mean nothing across languages.
  const vectorWidth = options.pretraining ? 0 : (corpora[0].lexicon?.dimensions ?? 0);
  const common = { features, vectorWidth, random: seededRandom(options.seed), onProgress };

  let detector: Stage | undefined;
  let mentions = [train, devel].map((documents): DetectedMention[][] =>
    documents.map(({ given }) => givenMentions(given ?? [])),
  );
  if (!isGold(setting)) {
    const detecting = { ...common, schedule: recipe.detector, base: base?.detector };
    detector = await trainDetector(train, devel, detecting);
    const { candidate } = USUAL_THRESHOLDS;
    mentions = [
      await detectAll(detector, train, detecting, candidate, recipe.noise),
      await detectAll(detector, devel, detecting, candidate, 0),
    ];
  }

  const [firstTrain, firstDevel] = [train, devel].map((documents, part) =>
    documents.map((document, i) =>
      batched({ ...document, profiles: profilesOf(document.context, mentions[part][i]) }, features),
    ),
  );
  const first = { ...common, schedule: recipe.ranker, base: base?.ranker, secondPass: false };
  const ranker = await trainRanker(firstTrain, firstDevel, first);
  const firstRankings = await rankAll(ranker, firstDevel);

  const heldOutRankings = await rankHeldOut(firstTrain, { ...first, schedule: recipe.folds });
  const secondTrain = firstTrain.map((document, i) =>
    batched(document, features, heldOutRankings[i]),
  );
  const secondDevel = firstDevel.map((document, i) =>
    batched(document, features, firstRankings[i]),
  );
  const corrector = await trainRanker(secondTrain, secondDevel, {
    ...common,
    schedule: recipe.secondPass,
    base: base?.secondPass,
    secondPass: true,
    vectorWidth: 0,
  });

  const calibrated = (rankings: Ranking[][], secondPass?: Stage) => {
    const thresholds = calibrate(firstDevel, rankings, detector !== undefined);
    return {
      rankings,
      secondPass,
      thresholds,
      conll: develScore(firstDevel, rankings, thresholds),
    };
  };
  const once = calibrated(firstRankings);
  const twice = calibrated(await rankAll(corrector, secondDevel), corrector);
  const { rankings, secondPass, thresholds, conll } = twice.conll > once.conll ? twice : once;
  const found = firstDevel.map(({ profiles }, i) =>
    entitiesOf(profiles, rankings[i], thresholds).flatMap((entity) => entity.mentions),
  );
  const scores = {
    conll,
    mentions: mentionF1(devel, found),
    candidateRecall: detector && candidateRecall(devel, features),
  };
  return { detector, ranker, secondPass, features: schema, thresholds, devel: scores };
}
