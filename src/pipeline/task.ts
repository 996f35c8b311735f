import { CorefError, type ErrorCode, type Location, type Warning } from '../base/errors.js';
import { lap } from '../base/timing.js';
import { parseChunk, type Chunk } from '../formats/read.js';
import { namedAfterFile } from '../formats/unnamed.js';
import { Engine, type EngineOptions } from './engine.js';
import { renderDocument, type OutputOptions } from './output.js';

/** Some documents to resolve. Tasks and results are plain JSON, so that any worker can run them. */
export interface Task {
  engine: EngineOptions;
  output: OutputOptions;
  /** Whether a gold setting needs the input's mention boundaries. */
  readsEntities: boolean;
  /** Names an unnamed document after its file, where several files share one output. */
  severalFiles: boolean;
  chunks: Chunk[];
}

export interface Fault extends Location {
  code: ErrorCode;
  reason: string;
}

export interface ModelUse {
  folder: string;
  language: string;
  setting: string;
  demonstration: boolean;
  annotated: boolean;
}

export interface TaskResult {
  /** For each document in order, its output or why it has none. */
  outcomes: ({ output: string; model: ModelUse } | { fault: Fault })[];
  warnings: Warning[];
}

export function mapTaskPaths(task: Task, convert: (path: string) => string): Task {
  const [model, localModels, annotator] = [
    task.engine.model,
    task.engine.localModels,
    task.engine.annotator,
  ].map((path) => (path === undefined ? undefined : convert(path)));
  return { ...task, engine: { ...task.engine, model, localModels, annotator } };
}

const engines = new Map<string, Engine>();

/** Unloads the models that tasks have loaded. A worker that outlives a retraining must call it. */
export async function releaseModels(): Promise<void> {
  const loaded = [...engines.values()];
  engines.clear();
  for (const engine of loaded) await engine.dispose();
}

const DOCUMENT_FAULTS: ErrorCode[] = ['BAD_INPUT', 'LIMIT', 'UNSUPPORTED_LANGUAGE'];

export async function runTask(task: Task): Promise<TaskResult> {
  const key = JSON.stringify(task.engine);
  const engine = engines.get(key) ?? new Engine(task.engine);
  engines.set(key, engine);
  const result: TaskResult = { outcomes: [], warnings: [] };
  const onWarning = (warning: Warning) => void result.warnings.push(warning);
  for (const chunk of task.chunks) {
    try {
      const start = performance.now();
      const documents = parseChunk(chunk, { entities: task.readsEntities, onWarning });
      lap('read', start);
      for (const document of documents) {
        const resolved = await engine.resolve(
          task.severalFiles ? namedAfterFile(document) : document,
          onWarning,
        );
        const finished = performance.now();
        const {
          folder,
          card: { language, setting, demonstration },
        } = resolved.model;
        const output = await renderDocument(resolved, task.output, onWarning);
        result.outcomes.push({
          output,
          model: { folder, language, setting, demonstration, annotated: resolved.annotated },
        });
        lap('write', finished);
      }
    } catch (error) {
      if (!(error instanceof CorefError) || !DOCUMENT_FAULTS.includes(error.code)) throw error;
      const { code, reason, file, line } = error;
      result.outcomes.push({ fault: { code, reason, file, line } });
    }
  }
  return result;
}
