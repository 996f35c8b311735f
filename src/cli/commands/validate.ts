import type { Argv, CommandModule } from 'yargs';
import { located } from '../../base/errors.js';
import { expandInputs } from '../../formats/read.js';
import type { CorpusStatistics } from '../../formats/statistics.js';
import { validate, type Problem } from '../../formats/validate.js';
import { inputFiles, withInputFiles } from '../input-files.js';
import { print } from '../terminal.js';

const DESCRIPTION = "List a corpus's problems and statistics";

const builder = (yargs: Argv) =>
  withInputFiles(yargs, 'validate', DESCRIPTION).epilogue('Exits with 1 if there is an error.');

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function summary(statistics: CorpusStatistics): string {
  const { counts } = statistics;
  const rows: [string, string | number][] = [
    ['Format', [...statistics.formats].join(', ') || 'none'],
    ['Documents', counts.documents],
  ];
  if (counts.characters > 0) rows.push(['Characters', counts.characters]);
  if (counts.tokens > 0) {
    rows.push(
      ['Sentences', counts.sentences],
      ['Tokens', counts.tokens],
      ['Empty tokens', counts.emptyTokens],
      ['Mentions', counts.mentions],
      ['Entities', counts.entities],
      ['Singletons', counts.singletons],
      ['Longest document', counted(counts.longestDocument, 'token')],
      ['Longest sentence', counted(counts.longestSentence, 'token')],
      ['Largest entity', counted(counts.largestEntity, 'mention')],
      ['Gold layers', statistics.layers('gold').join(', ') || 'none'],
      ['Predicted layers', statistics.layers('predicted').join(', ') || 'none'],
    );
  }
  return rows.map(([name, value]) => `${name.padEnd(18)}${value.toLocaleString('en')}\n`).join('');
}

type Options = Awaited<ReturnType<typeof builder>['argv']>;

export const command: CommandModule<object, Options> = {
  command: 'validate',
  describe: DESCRIPTION,
  builder,
  async handler(options) {
    const found = { error: 0, warning: 0 };
    const onProblem = (problem: Problem): void => {
      found[problem.severity]++;
      // Set at once, in case the reader closes the pipe early.
      if (problem.severity === 'error') process.exitCode = 1;
      process.stdout.write(`${located(`${problem.severity}: ${problem.message}`, problem)}\n`);
    };
    const statistics = await validate(
      await expandInputs(inputFiles(options)),
      onProblem,
      options.from,
    );
    const total = `${counted(found.error, 'error')}, ${counted(found.warning, 'warning')}`;
    const caveat = found.error > 0 ? '; documents with errors are not counted above' : '';
    await print(
      `${found.error + found.warning > 0 ? '\n' : ''}${summary(statistics)}\n${total}${caveat}\n`,
    );
  },
};
