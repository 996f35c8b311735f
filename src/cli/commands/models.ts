import { existsSync, statSync } from 'node:fs';
import uniq from 'lodash/uniq.js';
import type { Argv, CommandModule } from 'yargs';
import { findLanguage } from '../../../languages/index.js';
import { CorefError } from '../../base/errors.js';
import { BUNDLED_MODELS } from '../../base/paths.js';
import { listModels, type Listing } from '../../inventory/listing.js';
import type { Credit } from '../../model/card.js';
import { LOCAL_MODELS } from '../../model/locations.js';
import { printable, table } from '../table.js';
import { print } from '../terminal.js';

const builder = (yargs: Argv) =>
  yargs.options({
    lang: { type: 'string', requiresArg: true, describe: 'Only this language' },
    dir: {
      type: 'string',
      requiresArg: true,
      describe: 'A folder of models to list',
      defaultDescription: `the bundled ones and ./${LOCAL_MODELS}`,
    },
    json: { type: 'boolean', describe: 'Write one JSON array' },
  });

type Options = Awaited<ReturnType<typeof builder>['argv']>;

const LEGEND = `Scores are in percent. CoNLL is F1 by the conll scorer, singletons counted, on the training corpus's
own devel and test sets. UAS is unlabelled attachment on the treebank that the annotator's card names.
To train without the non-commercial sources, see "terms" in a model's card.json.`;

async function findListings(dir: string | undefined): Promise<Listing[]> {
  if (dir !== undefined) {
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
      throw new CorefError('FILE', 'no such folder', { file: dir });
    return listModels(dir);
  }
  const own = existsSync(LOCAL_MODELS) ? await listModels(LOCAL_MODELS) : [];
  return [
    ...(await listModels(BUNDLED_MODELS)),
    ...own.map((model) => ({ ...model, name: model.folder })),
  ];
}

function scoreOf({ kind, scores }: Listing): string {
  const fixed = (value?: number) => value?.toFixed(1) ?? '-';
  if (kind === 'annotator')
    return `UAS ${fixed(Object.values(scores).find(({ uas }) => uas)?.uas)}`;
  return `CoNLL ${fixed(scores.devel.conll)} devel${scores.test ? `, ${fixed(scores.test.conll)} test` : ''}`;
}

const useOf = (nonCommercial: boolean | null) =>
  nonCommercial === null ? 'unknown' : nonCommercial ? 'non-commercial' : 'any, with credit';

const describeSource = ({ source, licence, nonCommercial }: Credit) =>
  `${source}. Licence: ${licence}${nonCommercial ? ' [non-commercial]' : ''}`;

function report(listings: Listing[]): string {
  const sources = uniq(listings.flatMap(({ credits }) => credits.map(describeSource)));
  const numbersOf = (credits: Credit[]) =>
    uniq(credits.map((credit) => sources.indexOf(describeSource(credit)) + 1))
      .sort((a, b) => a - b)
      .join(' ');
  const rows = listings.map((listing) => [
    listing.name,
    `${(listing.bytes / 1e6).toFixed(1)} MB`,
    scoreOf(listing),
    useOf(listing.nonCommercial),
    numbersOf(listing.credits.filter(({ use }) => use === 'training')),
    numbersOf(listing.credits.filter(({ use }) => use !== 'training')),
  ]);
  const head = ['Model', 'Size', 'Score', 'Use', 'Trained on', 'Also draws on'];
  const numbered = sources.map((source, i) => `${String(i + 1).padStart(2)}  ${printable(source)}`);
  return `${table(head, rows, [0, 2, 3, 4, 5])}\n\n${numbered.join('\n')}\n\n${LEGEND}\n`;
}

export const command: CommandModule<object, Options> = {
  command: 'models',
  describe: 'List the models with their sizes, scores, training data and licences',
  builder,
  async handler({ lang, dir, json }) {
    const code = lang === undefined ? undefined : findLanguage(lang).code;
    const listings = (await findListings(dir)).filter(
      ({ language }) => code === undefined || language.split(',').includes(code),
    );
    if (listings.length === 0) throw new CorefError('FILE', 'no models here', { file: dir });
    await print(json ? `${JSON.stringify(listings, null, 2)}\n` : report(listings));
  },
};
