import sumBy from 'lodash/sumBy.js';
import { spanKey, type Span } from '../document/document.js';
import type { FeatureSet } from '../features/schema.js';
import { flagWidth } from '../features/tables.js';
import { mayHeadMention } from '../mentions/candidates.js';
import { headOf } from '../mentions/heads.js';
import type { DetectedMention } from '../mentions/select.js';
import { detectorNetwork, SIDES, SLOTS, type Side } from '../model/detector-network.js';
import type { Stage } from '../model/store.js';
import { Session, vector, type Feeds } from '../network/runtime.js';
import { detectMentions } from '../resolve/detect.js';
import {
  candidatesOf,
  edgeFeeds,
  passagesOf,
  possibleHeads,
  wordFeeds,
  type Candidates,
  type Passage,
} from '../resolve/detector-input.js';
import { choiceFeeds, type Choice } from './choices.js';
import { vocabularyOf, type Labelled } from './examples.js';
import { fit, withFeaturesHidden, type FitOptions } from './fit.js';

const BATCH_WORDS = 400;
const REPORTED_THRESHOLD = 0.4;

/** Each head's true mentions: the longest, then the shortest if it has several. */
function spansByHead({ context, key }: Labelled): Map<number, Span[]> {
  const byHead = new Map<number, Span[]>();
  for (const span of key.flat().sort((a, b) => b.last - b.first - (a.last - a.first))) {
    const head = headOf(context.document, span);
    byHead.set(head, [...(byHead.get(head)?.slice(0, 1) ?? []), span]);
  }
  return byHead;
}

function edgeChoices(
  passage: Passage,
  candidates: Candidates,
  side: Side,
  truth: Map<number, Span[]>,
): Choice[][] {
  const { offsets, edges } = candidates[side];
  const groups = candidates.heads.flatMap((head, i) =>
    (truth.get(head) ?? []).map((span, slot) =>
      Array.from(edges.subarray(offsets[i], offsets[i + 1]), (edge, j) => ({
        row: (offsets[i] + j) * SLOTS + slot,
        correct: passage.first + edge === (side === 'left' ? span.first : span.last),
      })),
    ),
  );
  return groups.filter((group) => group.some(({ correct }) => correct));
}

function examplesOf(document: Labelled, features: FeatureSet) {
  const truth = spansByHead(document);
  return [...passagesOf(document.context, features, BATCH_WORDS)].flatMap((passage) => {
    const heads = possibleHeads(passage);
    if (heads.length === 0) return [];
    const counts = new Int32Array(passage.last - passage.first + 1).fill(-1);
    for (const head of heads) counts[head - passage.first] = truth.get(head)?.length ?? 0;
    // Only true heads have edges to learn; the first stands in so that no input is empty.
    const candidates = candidatesOf(
      passage,
      heads.filter((head, i) => i === 0 || truth.has(head)),
      features,
    );
    const labels: Feeds = { counts: vector(counts) };
    for (const side of SIDES)
      Object.assign(labels, choiceFeeds(`${side}.`, edgeChoices(passage, candidates, side, truth)));
    return [{ keys: passage.keys, passage, candidates, labels }];
  });
}

function inputsOf({ context }: Labelled, features: FeatureSet) {
  return [...passagesOf(context, features, BATCH_WORDS)].map((passage) => ({
    passage,
    candidates: candidatesOf(passage, possibleHeads(passage), features),
  }));
}

async function detectIn(
  session: Session,
  inputs: ReturnType<typeof inputsOf>,
  rowsOf: (keys: Int32Array) => Int32Array,
  threshold: number,
) {
  const found: DetectedMention[][] = [];
  for (const { passage, candidates } of inputs)
    found.push(await detectMentions(session, passage, rowsOf(passage.keys), candidates, threshold));
  return found.flat();
}

export function mentionF1(documents: readonly Labelled[], found: readonly Span[][]): number {
  let [matched, total] = [0, 0];
  documents.forEach(({ key }, i) => {
    const truth = new Set(key.flat().map(spanKey));
    matched += found[i].filter((span) => truth.has(spanKey(span))).length;
    total += truth.size + found[i].length;
  });
  return total === 0 ? 0 : (200 * matched) / total;
}

/** The percentage of true mentions that are among the candidates of some head. */
export function candidateRecall(documents: readonly Labelled[], features: FeatureSet): number {
  const isCandidate = ({ context }: Labelled, { first, last }: Span) => {
    const passage = { context, first: 0, last: context.words.length - 1, keys: new Int32Array() };
    for (let head = first; head <= last; head++) {
      if (!mayHeadMention(context.words, head)) continue;
      const { left, right } = candidatesOf(passage, [head], features);
      if (left.edges.includes(first) && right.edges.includes(last)) return true;
    }
    return false;
  };
  const found = sumBy(
    documents,
    (document) => document.key.flat().filter((span) => isCandidate(document, span)).length,
  );
  return (
    (100 * found) /
    Math.max(
      1,
      sumBy(documents, ({ key }) => key.flat().length),
    )
  );
}

export interface StageOptions extends FitOptions {
  features: FeatureSet;
  vectorWidth: number;
}

export async function trainDetector(
  train: Labelled[],
  devel: Labelled[],
  options: StageOptions,
): Promise<Stage> {
  const { features, schedule, vectorWidth, base } = options;
  const examples = train.flatMap((document) => examplesOf(document, features));
  const vocabulary = vocabularyOf(examples, schedule, base);
  const develInputs = devel.map((document) => inputsOf(document, features));
  const { width, dropout } = schedule;
  const network = detectorNetwork({
    features: features.word.length,
    vocabularyRows: vocabulary.rows,
    edgeFlags: flagWidth(features.edge),
    edgePatterns: features.pattern.length,
    vectorWidth,
    width,
    dropout,
  });
  return fit(
    {
      stage: 'detector',
      network,
      vocabulary,
      examples,
      feeds: ({ passage, candidates, labels }, rows) => ({
        ...wordFeeds(passage, rows),
        ...edgeFeeds(candidates),
        ...labels,
      }),
      async develScore(session) {
        const found = [];
        for (const inputs of develInputs)
          found.push(
            await detectIn(session, inputs, (keys) => vocabulary.rowsOf(keys), REPORTED_THRESHOLD),
          );
        return mentionF1(devel, found);
      },
    },
    options,
  );
}

/** `noise` hides features, so that on its own training data the detector errs as it will on new text. */
export async function detectAll(
  { onnx, vocabulary }: Stage,
  documents: Labelled[],
  { features, random }: StageOptions,
  threshold: number,
  noise: number,
): Promise<DetectedMention[][]> {
  const session = await Session.open(onnx);
  const rowsOf = (keys: Int32Array) => withFeaturesHidden(vocabulary.rowsOf(keys), noise, random);
  const found: DetectedMention[][] = [];
  for (const document of documents)
    found.push(await detectIn(session, inputsOf(document, features), rowsOf, threshold));
  await session.dispose();
  return found;
}
