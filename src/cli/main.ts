#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import yargs, { type CommandModule } from 'yargs';
import { CorefError } from '../base/errors.js';
import { PACKAGE_ROOT } from '../base/paths.js';
import { note, summariseWarnings } from './terminal.js';

const COMMANDS = [
  'predict',
  'train',
  'pretrain',
  'score',
  'batch',
  'annotate',
  'train-annotator',
  'convert',
  'validate',
  'data',
  'models',
  'worker',
];

/** Loads only the command that was named, so that the others add nothing to start-up time. */
async function loadCommands(args: string[]): Promise<CommandModule[]> {
  const names = COMMANDS.includes(args[0]) ? [args[0]] : COMMANDS;
  const load = (name: string) =>
    import(`./commands/${name}.js`) as Promise<{ command: CommandModule }>;
  return (await Promise.all(names.map(load))).map(({ command }) => command);
}

async function run(args: string[]): Promise<void> {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  await yargs(args)
    .scriptName('coref')
    .locale('en')
    .command(await loadCommands(args))
    .demandCommand(1, 'name a command')
    .recommendCommands()
    .strict()
    .version((JSON.parse(manifest) as { version: string }).version)
    .alias('help', 'h')
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message: string | null, error: Error | undefined) => {
      if (!message && error) throw error;
      throw new CorefError('BAD_OPTION', `${message} (see coref --help)`);
    })
    .parseAsync();
}

function report(error: unknown): void {
  note(`error: ${error instanceof Error ? error.message : String(error)}`);
  if (process.env.COREF_DEBUG && error instanceof Error) note(error.stack ?? '');
  process.exitCode = error instanceof CorefError && error.code === 'BAD_OPTION' ? 2 : 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code !== 'EPIPE') report(error);
  process.exit();
});

await run(process.argv.slice(2)).catch(report);
summariseWarnings();
