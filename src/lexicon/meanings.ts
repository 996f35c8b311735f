import type { Random } from '../base/random.js';
import { CATEGORIES, MAX_ANIMACY, SEMANTIC_CLASSES } from './classes.js';
import type { Hierarchy } from './hierarchy.js';
import { Probe } from './probe.js';
import { findRow, type Sources } from './sources.js';
import { MAX_SYNSETS_PER_NOUN, type Meaning } from './table.js';
import { argmax } from './vectors.js';

const ANIMATE_CLASSES = ['person', 'animal'].map((name) => SEMANTIC_CLASSES.indexOf(name));
const GROUP = SEMANTIC_CLASSES.indexOf('group');
/** Texts refer back to the bank or the club as a body far more often than as a building. */
const GROUP_PRIOR = 3;
const MAX_EXAMPLES = 10_000;
const EPOCHS = 4;
/** Keeps a sense alive that the vector speaks against. */
const SMOOTHING = 0.02;
/** Senses with less than this share of the best one's weight are dropped. */
const WEAKEST_SENSE = 0.08;

export interface Noun extends Meaning {
  lemma: string;
  synsets: number[];
}

interface Chances {
  classes: number[];
  categories: number[];
}

/** A wordnet that lists every lemma's synsets by number says nothing of their frequency. */
function ranksSenses(nouns: Sources['nouns']): boolean {
  return [...nouns.values()].some((senses) => senses.some((id, i) => id < senses[i - 1]));
}

function meaningOf({ classes, categories }: Chances): Meaning {
  const animate = ANIMATE_CLASSES.reduce((sum, animateClass) => sum + classes[animateClass], 0);
  return {
    semanticClass: argmax(classes),
    category: argmax(categories),
    animacy: Math.round(animate * MAX_ANIMACY),
  };
}

/** Weighs each noun's senses by its vector, and infers a meaning for words outside the wordnet. */
export class Meanings {
  private readonly ranked: boolean;
  private readonly rowChances: Chances[];

  constructor(
    private readonly sources: Sources,
    private readonly hierarchy: Hierarchy,
    random: Random,
  ) {
    this.ranked = ranksSenses(sources.nouns);
    const { rows } = sources.vectors;
    const known: { vector: Float32Array; senses: number[] }[] = [];
    for (const [word, row] of sources.rowOf) {
      const senses = sources.nouns.get(word);
      if (senses) known.push({ vector: rows[row], senses: this.ranked ? [senses[0]] : senses });
      if (known.length === MAX_EXAMPLES) break;
    }
    const fit = (labelCount: number, labelOf: (synset: number) => number) => {
      const examples = known.map(({ vector, senses }) => ({
        vector,
        labels: [...new Set(senses.map(labelOf))],
      }));
      return new Probe(labelCount, rows[0].length).fit(examples, EPOCHS, random);
    };
    const classes = fit(SEMANTIC_CLASSES.length, (id) => hierarchy.semanticClass(id));
    const categories = fit(CATEGORIES.length, (id) => hierarchy.category(id));
    this.rowChances = rows.map((vector) => ({
      classes: classes.predict(vector),
      categories: categories.predict(vector),
    }));
  }

  ofRow(row: number): Meaning {
    return meaningOf(this.rowChances[row]);
  }

  ofNoun(lemma: string): Noun {
    const { hierarchy } = this;
    const senses = this.weighedSenses(lemma);
    const total = senses.reduce((sum, { weight }) => sum + weight, 0);
    const classes = SEMANTIC_CLASSES.map(() => 0);
    const categories = CATEGORIES.map(() => 0);
    for (const { id, weight } of senses) classes[hierarchy.semanticClass(id)] += weight / total;
    const bestClass = argmax(classes);
    for (const { id, weight } of senses) {
      if (hierarchy.semanticClass(id) === bestClass) categories[hierarchy.category(id)] += weight;
    }
    const synsets = senses
      .filter(({ weight }) => weight >= WEAKEST_SENSE * senses[0].weight)
      .slice(0, MAX_SYNSETS_PER_NOUN)
      .map(({ id }) => id);
    return { lemma, synsets, ...meaningOf({ classes, categories }) };
  }

  /** Best first; ties keep the wordnet's order. */
  private weighedSenses(lemma: string): { id: number; weight: number }[] {
    const { hierarchy, sources } = this;
    const row = findRow(sources, lemma);
    const senses = sources.nouns.get(lemma)!.map((id, rank) => {
      let weight = this.ranked ? (rank + 1) ** -1.5 : 1;
      if (!this.ranked && hierarchy.semanticClass(id) === GROUP) weight *= GROUP_PRIOR;
      if (row !== undefined) {
        const { classes, categories } = this.rowChances[row];
        const classFit = classes[hierarchy.semanticClass(id)] + SMOOTHING;
        weight *= Math.sqrt(classFit * (categories[hierarchy.category(id)] + SMOOTHING));
      }
      return { id, weight };
    });
    return senses.sort((a, b) => b.weight - a.weight);
  }
}
