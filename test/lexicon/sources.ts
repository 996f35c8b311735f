import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '../../src/base/random.js';
import { scratch } from '../support/environment.js';

// The words of each group have vectors near one axis.
const GROUPS = [
  'teacher doctor nurse pilot',
  'car automobile truck vehicle wagon',
  'company firm club',
  'John Peter Paul Quentin',
  'Mary Anna Laura Zelda',
  'London Paris Madrid Timbuktu',
  'the and very fire',
].map((group) => group.split(' '));

function vectors() {
  const random = seededRandom(3);
  const lines = GROUPS.flatMap((words, axis) =>
    words.map((word) => {
      const values = GROUPS.map((_, i) => (i === axis ? 1 : 0.1 * random()).toFixed(3));
      return `${word} ${values.join(' ')}`;
    }),
  );
  return `${lines.length} ${GROUPS.length}\n${lines.join('\n')}\n`;
}

const tabbed = (...lines: string[]) => lines.join('\n').replaceAll('|', '\t');

const FILES = {
  'en.vec': vectors(),
  'en.nearest.tsv': tabbed('lorry|truck', 'Überwagen|wagon', 'orphan|missing', 'blank|'),
  'en.nouns.tsv': tabbed(
    'teacher|11',
    'doctor|12',
    'nurse|13',
    'car|21',
    'automobile|21',
    'truck|22',
    'vehicle|04524313',
    'company|31',
    'firm|31',
    'club|23 32',
    'tricycle|24',
  ),
  'synsets.tsv': tabbed(
    '00007846|noun.Tops|person|',
    '04524313|noun.artifact|vehicle|',
    '08008335|noun.group|organization|',
    '11|noun.person|teacher|00007846',
    '12|noun.person|doctor|00007846',
    '13|noun.person|nurse|00007846',
    '21|noun.artifact|car|04524313',
    '22|noun.artifact|truck|04524313',
    '23|noun.artifact|cudgel|',
    '24|noun.artifact|tricycle|04524313',
    '31|noun.group|company|08008335',
    '32|noun.group|club|08008335',
  ),
};

/** Writes a tiny English lexicon's source files, gzipped, and returns their folder. */
export function tinySources(changes: Partial<typeof FILES> = {}) {
  const dir = scratch();
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    writeFileSync(join(dir, `${name}.gz`), gzipSync(text));
  }
  return dir;
}
