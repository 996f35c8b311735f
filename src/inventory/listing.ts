import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import sumBy from 'lodash/sumBy.js';
import { isAnnotatorCard, readAnnotatorCard } from '../annotate/model.js';
import { isNonCommercial } from '../base/terms.js';
import type { Credit } from '../model/card.js';
import { CARD_FILE, loadCard } from '../model/store.js';

/** What `coref models` says of one model. */
export interface Listing {
  /** Its folder under the root, such as `de/closed-gold`. */
  name: string;
  folder: string;
  kind: 'columns' | 'text' | 'base' | 'annotator';
  language: string;
  /** Of the folder's own files, without a lexicon that the language's models share. */
  bytes: number;
  /** Percentages, by the data that they were measured on and then by measure. */
  scores: Record<string, Record<string, number | undefined>>;
  credits: Credit[];
  /** Null where some licence is not known. */
  nonCommercial: boolean | null;
  command: string;
}

const DEEPEST = 2;

function modelFolders(folder: string, depth = 0): string[] {
  if (existsSync(join(folder, CARD_FILE))) return [folder];
  if (depth === DEEPEST) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => modelFolders(join(folder, name), depth + 1));
}

async function describe(folder: string) {
  if (isAnnotatorCard(readFileSync(join(folder, CARD_FILE), 'utf8'))) {
    const { language, scores, data, command } = await readAnnotatorCard(folder);
    const credits = data.map(({ source, licence, nonCommercial = null }): Credit => ({
      source,
      licence,
      nonCommercial,
      use: 'training',
    }));
    return { kind: 'annotator' as const, language, scores, credits, command };
  }
  const { kind, language, devel, test, credits, command } = await loadCard(folder);
  return { kind, language, scores: { devel, ...(test && { test }) }, credits, command };
}

/** The models in a folder, or up to two levels below it. */
export async function listModels(root: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const folder of modelFolders(root)) {
    const facts = await describe(folder);
    listings.push({
      name: relative(root, folder).replaceAll(sep, '/') || folder,
      folder,
      bytes: sumBy(readdirSync(folder), (file) => statSync(join(folder, file)).size),
      nonCommercial: isNonCommercial(facts.credits),
      ...facts,
    });
  }
  return listings;
}
