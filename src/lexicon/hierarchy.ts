import { CATEGORY_ROOTS } from './classes.js';
import type { Synset } from './sources.js';

/** A synset with more kinds than this, such as artefact or act, relates almost any two nouns. */
const GENERAL_DESCENDANTS = 2500;

const CATEGORY_OF_ROOT = new Map(
  Object.values(CATEGORY_ROOTS).flatMap((roots, category) => roots.map((id) => [id, category])),
);

/** Questions about WordNet's tree of nouns. */
export class Hierarchy {
  private readonly descendants = new Map<number, number>();
  private readonly categories = new Map<number, number>();

  constructor(private readonly synsets: Map<number, Synset>) {
    for (const id of synsets.keys()) {
      for (const above of this.lineage(id)) {
        this.descendants.set(above, (this.descendants.get(above) ?? 0) + 1);
        const category = CATEGORY_OF_ROOT.get(above);
        if (category && !this.categories.has(id)) this.categories.set(id, category);
      }
    }
  }

  semanticClass(id: number): number {
    return this.synsets.get(id)!.semanticClass;
  }

  category(id: number): number {
    return this.categories.get(id) ?? 0;
  }

  /** The first hypernym that is not too general. */
  parent(id: number): number | undefined {
    const { hypernyms } = this.synsets.get(id)!;
    return hypernyms.find((above) => this.descendants.get(above)! <= GENERAL_DESCENDANTS);
  }

  /** The synset and all above it, nearest first. */
  private lineage(id: number): Set<number> {
    const found = new Set([id]);
    for (const below of found) {
      for (const above of this.synsets.get(below)!.hypernyms) found.add(above);
    }
    return found;
  }
}
