import type { Document, Entity } from '../document/document.js';
import { scoreDocuments, type ScoreOptions, type Scores } from './score.js';

export interface Baselines {
  /** Each key mention alone. */
  singletons: Scores;
  /** All key mentions of a document in one entity. */
  allInOne: Scores;
}

export const BASELINE_NAMES: Record<keyof Baselines, string> = {
  singletons: 'SINGLETONS',
  allInOne: 'ALL-IN-ONE',
};

/** The task's two baselines, both built from the key's mentions. */
export function scoreBaselines(key: readonly Document[], options: ScoreOptions = {}): Baselines {
  const score = (group: (mentions: Entity['mentions']) => Entity[]) => {
    const response = key.map((document) => ({
      ...document,
      entities: group(document.entities.flatMap((entity) => entity.mentions)),
    }));
    return scoreDocuments(key, response, { ...options, onWarning: undefined });
  };
  return {
    singletons: score((all) => all.map((mention, i) => ({ id: String(i), mentions: [mention] }))),
    allInOne: score((mentions) => [{ id: '0', mentions }]),
  };
}
