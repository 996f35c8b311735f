import type { Language } from '../../../languages/contract.js';
import { seededRandom, shuffled } from '../../base/random.js';
import { Splitter, SPLITTER_SLOTS, type SplitterModel } from '../splitter.js';
import { plainForm } from '../word-features.js';
import { runningText, startsParagraph, withSpacing } from './running-text.js';
import type { TreebankSentence } from './treebank.js';

const EPOCHS = 6;
const RATE = 0.3;
const LEAST_ENDING_COUNT = 8;
/** Sentences whose spacing was guessed count for this much. */
const GUESSED_WEIGHT = 0.3;

interface Decision {
  slots: number[];
  ends: boolean;
  weight: number;
}

function endingsOf(sentences: readonly TreebankSentence[]): string[] {
  const counts = new Map<string, number>();
  for (const { words } of sentences.filter(({ spaced }) => spaced)) {
    words.slice(1).forEach(({ form }, i) => {
      const ending = plainForm(form).toLowerCase();
      if (
        words[i].glued &&
        /[\p{L}\p{N}]$/u.test(words[i].form) &&
        /^\p{L}[\p{L}']+$/u.test(ending)
      ) {
        counts.set(ending, (counts.get(ending) ?? 0) + 1);
      }
    });
  }
  return [...counts].filter(([, count]) => count >= LEAST_ENDING_COUNT).map(([ending]) => ending);
}

/** Runs the splitter with a judge that knows the answers, and notes what it is asked. */
function decisionsIn(
  sentences: TreebankSentence[],
  language: Language,
  endings: string[],
  weight: number,
): Decision[] {
  const unpunctuated = ({ words }: TreebankSentence) =>
    !/[.!?…]["'”’“»«)]*$/.test(words.map(({ form }) => form).join(''));
  const truth = runningText(
    sentences,
    (sentence, i) => startsParagraph(sentence) || unpunctuated(sentences[i - 1]),
  );
  const answers = {
    token: new Set(truth.sentences.flat().map(({ end }) => end)),
    sentence: new Set(truth.sentences.map((tokens) => tokens[tokens.length - 1].end)),
  };
  const decisions: Decision[] = [];
  new Splitter(language, endings, (unit, offset, slots) => {
    const ends = answers[unit].has(offset);
    decisions.push({ slots, ends, weight });
    return ends;
  }).sentences(truth.text);
  return decisions;
}

/** Logistic regression, by AdaGrad. */
export function trainSplitter(
  sentences: readonly TreebankSentence[],
  language: Language,
  seed: number,
): SplitterModel {
  const endings = endingsOf(sentences);
  const written = withSpacing(sentences);
  const decisions = [true, false].flatMap((spaced) => {
    const part = written.filter((sentence) => sentence.spaced === spaced);
    return decisionsIn(part, language, endings, spaced ? 1 : GUESSED_WEIGHT);
  });
  const weights = new Float32Array(SPLITTER_SLOTS);
  const squares = new Float32Array(SPLITTER_SLOTS).fill(0.1);
  const random = seededRandom(seed);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { slots, ends, weight } of shuffled(decisions, random)) {
      const score = slots.reduce((sum, slot) => sum + weights[slot], 0);
      const error = weight * (Number(ends) - 1 / (1 + Math.exp(-score)));
      for (const slot of slots) {
        squares[slot] += error * error;
        weights[slot] += (RATE * error) / Math.sqrt(squares[slot]);
      }
    }
  }
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-6);
  return {
    weights: Int8Array.from(weights, (weight) => Math.round((127 * weight) / largest)),
    endings,
  };
}
