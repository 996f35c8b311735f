import { existsSync } from 'node:fs';
import type { ArgumentsCamelCase, Argv, CommandModule } from 'yargs';
import { findLanguage } from '../../../languages/index.js';
import { writeStreamAtomic } from '../../base/atomic.js';
import { CorefError } from '../../base/errors.js';
import { BUNDLED_MODELS } from '../../base/paths.js';
import { stageTimes } from '../../base/timing.js';
import { SETTINGS } from '../../document/setting.js';
import { expandInputs } from '../../formats/read.js';
import { LOCAL_MODELS } from '../../model/locations.js';
import { framed, OUTPUTS } from '../../pipeline/output.js';
import { planTasks } from '../../pipeline/plan.js';
import {
  mapTaskPaths,
  runTask,
  type ModelUse,
  type Task,
  type TaskResult,
} from '../../pipeline/task.js';
import { inputFiles, withInputFiles } from '../input-files.js';
import { DETECTED_LANGUAGE_OPTION, OUTPUT_OPTION } from '../options.js';
import { note, print, warn } from '../terminal.js';

const DESCRIPTION = 'Find the entities in text or in a corpus';

function builder(yargs: Argv) {
  return withInputFiles(yargs, 'predict', DESCRIPTION)
    .options({
      lang: DETECTED_LANGUAGE_OPTION,
      setting: {
        choices: SETTINGS,
        requiresArg: true,
        describe: 'What the model may read',
        defaultDescription: 'a regular setting',
      },
      model: { type: 'string', requiresArg: true, describe: 'A folder that "coref train" wrote' },
      annotator: {
        type: 'string',
        requiresArg: true,
        describe: 'A folder that "coref train-annotator" wrote',
      },
      to: {
        choices: OUTPUTS,
        requiresArg: true,
        describe: 'What to write; text replaces pronouns with names',
        defaultDescription: "json for text, else the input's format",
      },
      singletons: {
        type: 'boolean',
        describe: 'Keep entities with one mention',
        defaultDescription: 'in corpus formats only',
      },
      output: OUTPUT_OPTION,
      'keep-going': { type: 'boolean', describe: 'Report a bad document, leave it out and go on' },
      jobs: { type: 'number', requiresArg: true, default: 1, describe: 'Threads to resolve on' },
      queue: {
        type: 'string',
        requiresArg: true,
        describe: 'A redis:// address, to hand the work to "coref worker"',
      },
    })
    .example('$0 predict story.txt --to pretty', 'Show the chains in a text')
    .example('$0 predict de.test.txt -o response.txt', 'Fill the last column');
}

type Flags = ReturnType<typeof builder> extends Argv<infer Declared> ? Declared : never;
type Options = ArgumentsCamelCase<Flags>;

async function* resultsOf(
  tasks: AsyncIterable<Task>,
  { jobs, queue }: Options,
): AsyncGenerator<TaskResult> {
  if (queue !== undefined) {
    const { mapOnQueue } = await import('../../queue/map.js');
    yield* mapOnQueue<Task, TaskResult>(
      queue,
      { name: 'predict', mapPaths: mapTaskPaths },
      tasks,
      warn,
    );
  } else if (jobs > 1) yield* (await import('../../pipeline/pool.js')).mapOnThreads(tasks, jobs);
  else for await (const task of tasks) yield await runTask(task);
}

function describeModel({ folder, language, setting, demonstration, annotated }: ModelUse): string {
  const cell = `${findLanguage(language).name} ${setting} model`;
  const which = folder.startsWith(BUNDLED_MODELS)
    ? `the bundled ${cell}${folder.endsWith('text') ? ' for text' : ''}`
    : `the ${cell} in ${folder}`;
  return `Using ${which}${annotated ? ', after the annotator' : ''}${demonstration ? '; it was trained on the sample, and is only a demonstration' : ''}.`;
}

async function* outputsOf(
  results: AsyncIterable<TaskResult>,
  onError: (error: CorefError) => void,
): AsyncGenerator<string> {
  const announced = new Set<string>();
  for await (const { outcomes, warnings } of results) {
    warnings.forEach((warning) => warn(warning));
    for (const outcome of outcomes) {
      if ('fault' in outcome) {
        onError(new CorefError(outcome.fault.code, outcome.fault.reason, outcome.fault));
        continue;
      }
      if (!announced.has(outcome.model.folder)) note(describeModel(outcome.model));
      announced.add(outcome.model.folder);
      yield outcome.output;
    }
  }
}

async function handler(options: Options): Promise<void> {
  const { setting, model, annotator, to, singletons, from, jobs, keepGoing } = options;
  if (!Number.isInteger(jobs) || jobs < 1)
    throw new CorefError('BAD_OPTION', '--jobs must be a whole number, 1 or more');
  const language = options.lang === undefined ? undefined : findLanguage(options.lang).code;
  const file = options.output === '-' ? undefined : options.output;
  const colour = process.env.FORCE_COLOR
    ? process.env.FORCE_COLOR !== '0'
    : !file && process.stdout.isTTY && !process.env.NO_COLOR;
  let skipped = 0;
  const onError = (error: CorefError) => {
    if (!keepGoing) throw error;
    skipped++;
    note(`error: ${error.message}`);
  };
  const tasks = planTasks(await expandInputs(inputFiles(options)), {
    engine: {
      language,
      setting,
      model,
      annotator,
      localModels: !model && existsSync(LOCAL_MODELS) ? LOCAL_MODELS : undefined,
    },
    output: { to, singletons, colour },
    from,
    onWarning: warn,
    onError: keepGoing ? onError : undefined,
  });
  const pieces = framed(outputsOf(resultsOf(tasks, options), onError), to);
  if (file) await writeStreamAtomic(file, pieces);
  else for await (const piece of pieces) await print(piece);
  if (process.env.COREF_TIMINGS) note(`timings: ${JSON.stringify(stageTimes())}`);
  if (skipped > 0)
    throw new CorefError(
      'BAD_INPUT',
      `${skipped} bad ${skipped === 1 ? 'document was' : 'documents were'} left out`,
    );
}

export const command: CommandModule<object, Flags> = {
  command: 'predict',
  describe: DESCRIPTION,
  builder,
  handler,
};
