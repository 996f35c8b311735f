import * as v from 'valibot';
import { CorefError } from '../base/errors.js';
import { SETTINGS } from '../document/setting.js';
import { FORMATS } from '../formats/source.js';
import { OUTPUTS } from '../pipeline/output.js';
import { mapTaskPaths, releaseModels, runTask, type Task } from '../pipeline/task.js';
import type { Handler } from '../queue/handler.js';
import { stampOf } from '../queue/stamp.js';

// Checks whatever becomes part of a path or picks code, and lets the other fields through.
const name = v.optional(v.string());
const schema = v.looseObject({
  engine: v.looseObject({
    language: name,
    setting: v.optional(v.picklist(SETTINGS)),
    model: name,
    localModels: name,
    annotator: name,
  }),
  output: v.looseObject({ to: v.picklist(OUTPUTS) }),
  readsEntities: v.boolean(),
  severalFiles: v.boolean(),
  chunks: v.array(
    v.looseObject({ format: v.picklist(FORMATS), line: v.number(), text: v.string() }),
  ),
});

function parse(data: unknown): Task {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  throw new CorefError('QUEUE', `not a task of predict: ${v.summarize(parsed.issues)}`);
}

const stamps = new Map<string, string>();

/** Models stay loaded between tasks, until one of them is retrained. */
async function run(task: Task): Promise<unknown> {
  let retrained = false;
  mapTaskPaths(task, (path) => {
    const stamp = stampOf(path);
    retrained ||= (stamps.get(path) ?? stamp) !== stamp;
    stamps.set(path, stamp);
    return path;
  });
  if (retrained) await releaseModels();
  return runTask(task);
}

export const taskHandler: Handler<Task> = { parse, mapPaths: mapTaskPaths, run };
