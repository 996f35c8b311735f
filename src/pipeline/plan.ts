import { languageOf } from '../adapt/document-language.js';
import { CorefError } from '../base/errors.js';
import { isGold } from '../document/setting.js';
import { parseChunk, readChunks, type Chunk, type ReadOptions } from '../formats/read.js';
import { loadCard } from '../model/store.js';
import type { EngineOptions } from './engine.js';
import { defaultOutput, type OutputOptions } from './output.js';
import type { Task } from './task.js';

export interface PlanOptions extends Pick<ReadOptions, 'from' | 'onWarning' | 'onError'> {
  engine: EngineOptions;
  output: Partial<OutputOptions>;
}

/** Large enough to hide the cost of sending a task, and small enough to share out evenly. */
const TASK_CHARACTERS = { text: 20_000, columns: 200_000 };
const SAMPLED_DOCUMENTS = 5;

const holdsText = ({ format }: Chunk) => format === 'text' || format === 'jsonl';

async function* groupsOf(path: string, options: PlanOptions): AsyncGenerator<Chunk[]> {
  let [group, size]: [Chunk[], number] = [[], 0];
  try {
    for await (const chunk of readChunks(path, options)) {
      group.push(chunk);
      if ((size += chunk.text.length) < TASK_CHARACTERS[holdsText(chunk) ? 'text' : 'columns'])
        continue;
      yield group;
      [group, size] = [[], 0];
    }
  } finally {
    // The documents before a fault in the file are still resolved.
    if (group.length > 0) yield group;
  }
}

/** A file of tokens is in one language; each of a collection of texts has its own. */
function languageOfFile(chunks: Chunk[]): string | undefined {
  const documents = chunks
    .slice(0, SAMPLED_DOCUMENTS)
    .flatMap((chunk) => parseChunk(chunk, { entities: false, onError: () => {} }));
  const sentences = documents.flatMap((document) => document.sentences);
  return sentences.length === 0
    ? undefined
    : languageOf({ ...documents[0], text: undefined, sentences }).code;
}

/** Cuts the files into tasks as they are read. All tasks have the same kind of output. */
export async function* planTasks(
  paths: readonly string[],
  options: PlanOptions,
): AsyncGenerator<Task> {
  const { engine, output } = options;
  const setting =
    engine.model === undefined ? engine.setting : (await loadCard(engine.model)).setting;
  const readsEntities = setting !== undefined && isGold(setting);
  let firstOutput: OutputOptions['to'] | undefined;
  for (const path of paths) {
    let { language } = engine;
    try {
      for await (const chunks of groupsOf(path, options)) {
        const to = output.to ?? defaultOutput(chunks[0].format);
        if (to !== (firstOutput ??= to)) {
          throw new CorefError(
            'BAD_OPTION',
            `this file would be written as ${to} and an earlier one as ${firstOutput}; choose one with --to`,
            { file: chunks[0].file },
          );
        }
        if (!holdsText(chunks[0])) language ??= languageOfFile(chunks);
        yield {
          engine: { ...engine, language },
          output: { ...output, to },
          readsEntities,
          severalFiles: paths.length > 1,
          chunks,
        };
      }
    } catch (error) {
      if (!options.onError || !(error instanceof CorefError) || error.code === 'BAD_OPTION')
        throw error;
      options.onError(error);
    }
  }
}
