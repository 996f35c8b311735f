import type { Argv } from 'yargs';
import { CorefError } from '../base/errors.js';
import { FORMATS } from '../formats/source.js';

/**
 * Lets a command take any number of files, and `--from`. They are not declared as a positional
 * array, because yargs would then drop the `-` of standard input.
 */
export function withInputFiles(yargs: Argv, name: string, description: string) {
  return yargs
    .usage(`$0 ${name} [files..]\n\n${description}. Reads files, folders, or standard input (-).`)
    .parserConfiguration({ 'parse-positional-numbers': false, 'duplicate-arguments-array': false })
    .strict(false)
    .strictOptions()
    .option('from', {
      choices: FORMATS,
      requiresArg: true,
      describe: 'The format to read',
      defaultDescription: 'detected',
    });
}

export function inputFiles({ _: words }: { _: (string | number)[] }): string[] {
  const files = words.slice(1).map(String);
  if (files.length > 0) return files;
  if (process.stdin.isTTY)
    throw new CorefError('BAD_OPTION', 'name a file, or - for standard input');
  return ['-'];
}
