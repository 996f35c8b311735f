import type { ArgumentsCamelCase, Argv, CommandModule } from 'yargs';
import { CorefError } from '../../base/errors.js';
import type { Document } from '../../document/document.js';
import { FORMATS, readAll, type Format } from '../../formats/read.js';
import { BASELINE_NAMES, scoreBaselines, type Baselines } from '../../score/baselines.js';
import { MATCHES } from '../../score/corefud.js';
import { SCORER_NAMES, SCORERS, scoresOf } from '../../score/counts.js';
import { analyseErrors } from '../../score/error-summary.js';
import {
  alignDocuments,
  countDocument,
  rulesOf,
  type AlignedDocument,
  type Rules,
} from '../../score/score.js';
import { compareSystems } from '../../score/significance.js';
import { comparisonTables, documentsTable, errorTables, scoresTable } from '../score-tables.js';
import { print, warn } from '../terminal.js';

const DESCRIPTION = 'Score a response against a key, or compare several';
const DEFAULT_EXAMPLES = 2;
/** Below this, resampling documents says little. */
const FEW_DOCUMENTS = 10;

/** The files are not declared as positionals, because yargs would then drop a `-`. */
function builder(yargs: Argv) {
  return yargs
    .parserConfiguration({ 'parse-positional-numbers': false, 'duplicate-arguments-array': false })
    .strict(false)
    .strictOptions()
    .usage(`$0 score <key> <responses..>\n\n${DESCRIPTION}. One file may be standard input (-).`)
    .options({
      scorer: {
        choices: SCORERS,
        default: 'conll' as const,
        describe: 'conll is v8.01, semeval is v1.04',
      },
      singletons: {
        type: 'boolean',
        describe: 'Count one-mention entities; --no-singletons leaves them out',
        defaultDescription: 'yes, except for corefud',
      },
      match: {
        choices: MATCHES,
        describe: 'How corefud matches mentions',
        defaultDescription: 'head',
      },
      'per-document': { type: 'boolean', describe: 'Also score each document' },
      baselines: { type: 'boolean', describe: 'Also score SINGLETONS and ALL-IN-ONE' },
      errors: { type: 'boolean', describe: 'Break the errors down by mention type and distance' },
      examples: {
        type: 'number',
        implies: 'errors',
        requiresArg: true,
        describe: 'Examples for each kind of error and type of mention',
        defaultDescription: String(DEFAULT_EXAMPLES),
      },
      lang: {
        type: 'string',
        implies: 'errors',
        describe: 'The language, for --errors',
        defaultDescription: 'detected',
      },
      from: {
        choices: FORMATS,
        describe: 'The format of all the files',
        defaultDescription: 'detected',
      },
      html: {
        type: 'boolean',
        conflicts: 'json',
        describe: 'Write a page that shows the key against the response',
      },
      json: { type: 'boolean', describe: 'Write one JSON object' },
      seed: {
        type: 'number',
        default: 1,
        requiresArg: true,
        describe: 'For resampling, when comparing responses',
      },
    });
}

type Flags = ReturnType<typeof builder> extends Argv<infer Parsed> ? Parsed : never;
type Arguments = ArgumentsCamelCase<Flags>;
type Options = Arguments & { responses: string[] };

/** One result in both of its forms. */
interface Output {
  json: object;
  tables: string[];
}

function checkOptions(keyFile: string, options: Options): void {
  const { responses, examples = 0, seed } = options;
  const refuse = (reason: string) => new CorefError('BAD_OPTION', reason);
  if (responses.length === 0) throw refuse('name a key and a response: coref score KEY RESPONSE');
  if ([keyFile, ...responses].filter((path) => path === '-').length > 1) {
    throw refuse('only one file can come from standard input');
  }
  if (responses.length > 1 && (options.errors || options.perDocument || options.html)) {
    throw refuse('--errors, --html and --per-document take one response');
  }
  if (!Number.isInteger(examples) || examples < 0)
    throw refuse('--examples must be a whole number');
  if (!Number.isInteger(seed)) throw refuse('--seed must be a whole number');
}

async function readScorable(file: string, from?: Format): Promise<Document[]> {
  const documents = await readAll(file, { from, onWarning: warn });
  if (documents.length === 0 || documents[0].text?.trim() === '') {
    throw new CorefError('BAD_INPUT', 'the file has no documents', { file });
  }
  if (documents[0].format === 'text' || documents[0].format === 'jsonl') {
    const reason =
      'this looks like text with no coreference annotation; if not, name its format with --from';
    throw new CorefError('BAD_INPUT', reason, { file });
  }
  return documents;
}

async function scoreOne(
  aligned: AlignedDocument[],
  rules: Rules,
  options: Options,
): Promise<Output[]> {
  const key = aligned.map(({ documents }) => documents.key);
  const counts = aligned.map(countDocument);
  const scores = scoresOf(counts, rules.scorer);
  const outputs: Output[] = [{ json: scores, tables: [scoresTable(scores)] }];
  if (options.perDocument) {
    const documents = counts.map((own, i) => ({ id: key[i].id, ...scoresOf([own], rules.scorer) }));
    outputs.push({ json: { documents }, tables: [documentsTable(documents)] });
  }
  if (options.errors) {
    const { describerFor } = await import('../score-describer.js');
    const describer = describerFor(key, options.lang);
    const errors = analyseErrors(aligned, describer, options.examples ?? DEFAULT_EXAMPLES);
    outputs.push({ json: { errors }, tables: errorTables(errors) });
  }
  return outputs;
}

function compareSeveral(
  aligned: AlignedDocument[][],
  { scorer }: Rules,
  options: Options,
): Output[] {
  const systems = aligned.map((documents) => documents.map(countDocument));
  if (systems[0].length < FEW_DOCUMENTS) {
    const message = `the key has fewer than ${FEW_DOCUMENTS} documents, so the intervals are too narrow and the test is weak`;
    warn({ code: 'few-documents', message });
  }
  const comparison = compareSystems(systems, scorer, options.seed);
  const responses = systems.map((counts, i) => ({
    file: options.responses[i],
    ...scoresOf(counts, scorer),
    intervals: comparison.intervals[i],
  }));
  const json = { scorer, responses, pairs: comparison.pairs };
  return [{ json, tables: comparisonTables(responses, comparison) }];
}

function baselineOutput(key: Document[], rules: Rules): Output {
  const baselines = scoreBaselines(key, rules);
  const names = Object.keys(baselines) as (keyof Baselines)[];
  const tables = names.map((name) => scoresTable(baselines[name], BASELINE_NAMES[name]));
  return { json: { baselines }, tables };
}

function captionOf({ scorer, singletons, match }: Rules): string {
  const matching = match ? `, ${match} match` : '';
  return `Scorer ${SCORER_NAMES[scorer]}${matching}, singletons ${singletons ? 'counted' : 'left out'}`;
}

async function handler(args: Arguments): Promise<void> {
  const [keyFile, ...responses] = args._.slice(1).map(String);
  const options = { ...args, responses };
  checkOptions(keyFile, options);
  const rules = rulesOf(options);
  const key = await readScorable(keyFile, options.from);
  if (key.every((document) => document.entities.length === 0)) {
    warn({ code: 'empty-key', message: 'the key marks no mentions', file: keyFile });
  }
  const aligned: AlignedDocument[][] = [];
  for (const file of responses) {
    const response = await readScorable(file, options.from);
    aligned.push(alignDocuments(key, response, { ...rules, onWarning: warn }));
  }
  const outputs =
    aligned.length > 1
      ? compareSeveral(aligned, rules, options)
      : await scoreOne(aligned[0], rules, options);
  if (options.baselines) outputs.push(baselineOutput(key, rules));
  if (options.json) {
    return print(`${JSON.stringify(Object.assign({}, ...outputs.map(({ json }) => json)))}\n`);
  }
  const text = [captionOf(rules), ...outputs.flatMap(({ tables }) => tables)].join('\n\n');
  if (!options.html) return print(`${text}\n`);
  const { comparisonPage } = await import('../../render/comparison.js');
  for (const piece of comparisonPage(aligned[0], text)) await print(piece);
}

export const command: CommandModule<object, Flags> = {
  command: 'score',
  describe: DESCRIPTION,
  builder,
  handler,
};
