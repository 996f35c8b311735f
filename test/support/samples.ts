import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { parseDocuments } from '../../src/formats/read.js';

export const CODES = ['ca', 'de', 'en', 'es', 'it', 'nl'];

export const samplePath = (code, part) => join(BUNDLED_SAMPLES, `${code}.${part}.txt`);
export const sampleText = (code, part) => readFileSync(samplePath(code, part), 'utf8');
export const sampleDocuments = (code, part) => parseDocuments(sampleText(code, part));

/** Calls `change` with the cells of each token's row, to edit in place. */
export function withRows(text, change) {
  return text.replace(/^\d+\t.*$/gm, (line) => {
    const cells = line.split('\t');
    change(cells);
    return cells.join('\t');
  });
}

export const lastColumn = (text) =>
  text.match(/^\d+\t.*$/gm).map((line) => line.split('\t').at(-1));

/** Each entity of a JSON result as the texts of its mentions. */
export const chainsOf = ({ entities }) =>
  entities.map(({ mentions }) => mentions.map(({ text }) => text));
