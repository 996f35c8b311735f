import { type Random, shuffled } from '../base/random.js';
import { addScaled, dot } from './vectors.js';

export interface Example {
  vector: Float32Array;
  /** At least one of these is right. */
  labels: number[];
}

const FIRST_RATE = 1.5;
const BIAS_RATE = 0.05;
/** Most labels are nearly impossible for an example, and updating them is most of the work. */
const SMALLEST_ERROR = 0.004;

/** Softmax regression on word vectors: it spreads known words' labels to their neighbours. */
export class Probe {
  private readonly weights: Float32Array[];
  private readonly biases: Float32Array;

  constructor(labelCount: number, width: number) {
    this.weights = Array.from({ length: labelCount }, () => new Float32Array(width));
    this.biases = new Float32Array(labelCount);
  }

  predict(vector: Float32Array): number[] {
    const odds = this.weights.map((row, label) => Math.exp(dot(row, vector) + this.biases[label]));
    const total = odds.reduce((sum, value) => sum + value, 0);
    return odds.map((value) => value / total);
  }

  fit(examples: Example[], epochs: number, random: Random): this {
    let stepsLeft = examples.length * epochs;
    const ratePerStep = FIRST_RATE / stepsLeft;
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const example of shuffled(examples, random)) {
        this.learn(example, ratePerStep * stepsLeft--);
      }
    }
    return this;
  }

  private learn({ vector, labels }: Example, rate: number): void {
    const chances = this.predict(vector);
    const right = labels.reduce((sum, label) => sum + chances[label], 0);
    chances.forEach((chance, label) => {
      const error = (labels.includes(label) ? chance / right : 0) - chance;
      if (Math.abs(error) < SMALLEST_ERROR) return;
      addScaled(this.weights[label], vector, rate * error);
      this.biases[label] += BIAS_RATE * rate * error;
    });
  }
}
