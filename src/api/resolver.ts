import { CorefError, type WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import type { Setting } from '../document/setting.js';
import { limitError, limitOf } from '../formats/limits.js';
import { Engine, type Resolved } from '../pipeline/engine.js';
import { toResult, type Result } from '../render/result.js';
import { rewriteText } from '../render/rewrite.js';

export interface ResolverOptions {
  /** A code or a name. By default it is detected for each document. */
  language?: string;
  /** `open-regular` by default. */
  setting?: Setting;
  /** A folder that `train` wrote, in place of the bundled models. */
  model?: string;
  /** A folder that `coref train-annotator` wrote, in place of the bundled annotators. */
  annotator?: string;
  /** Whether results keep entities with one mention. By default they do not. */
  singletons?: boolean;
  onWarning?: WarningHandler;
}

/** Plain text, text with an id, or a document with tokens and any annotation. */
export type Input = string | { id?: string; text: string } | Document;

/** Calls may overlap freely. A language's models load on its first use. */
export interface Resolver {
  /** The entities, with offsets into the text. */
  resolve(input: Input): Promise<Result>;
  /** Results in the order of the inputs, which are read one at a time. */
  stream(inputs: Iterable<Input> | AsyncIterable<Input>): AsyncGenerator<Result>;
  /** The text with its pronouns replaced by what they refer to. */
  rewrite(input: Input): Promise<string>;
  /** A copy with every entity found, in token positions, for `formatDocument` or `score`. */
  resolveDocument(input: Input): Promise<Document>;
  /** Waits for the calls that have begun, then frees the models. */
  dispose(): Promise<void>;
}

const DEFAULT_ID = 'document';

function documentOf(input: Input): Document {
  if (
    typeof input === 'object' &&
    input !== null &&
    'sentences' in input &&
    Array.isArray(input.sentences)
  )
    return input;
  const { id = DEFAULT_ID, text } = typeof input === 'string' ? { text: input } : { ...input };
  if (typeof text !== 'string')
    throw new CorefError('BAD_INPUT', 'expected a string, an object with "text", or a document');
  if (text.length > limitOf('text')) throw limitError('text', {});
  return { id, text, sentences: [], entities: [] };
}

export async function loadResolver(options: ResolverOptions = {}): Promise<Resolver> {
  const { language, setting, model, annotator, singletons, onWarning } = options;
  const engine = new Engine({ language, setting, model, annotator });
  await engine.prepare();
  const running = new Set<Promise<unknown>>();
  let disposal: Promise<void> | undefined;

  async function run<Output>(
    input: Input,
    finish: (resolved: Resolved<Document>) => Output,
  ): Promise<Output> {
    if (disposal) throw new CorefError('BAD_OPTION', 'the resolver has been disposed of');
    const work = engine.resolve(documentOf(input), onWarning);
    running.add(work);
    return finish(await work.finally(() => running.delete(work)));
  }
  const resolve = (input: Input) =>
    run(input, ({ document, adapted }) => toResult(document, adapted, { singletons }));

  return {
    resolve,
    async *stream(inputs) {
      for await (const input of inputs) yield await resolve(input);
    },
    rewrite: (input) => run(input, ({ document, adapted }) => rewriteText(document, adapted)),
    resolveDocument: (input) => run(input, ({ document }) => document),
    dispose: () => (disposal ??= Promise.allSettled(running).then(() => engine.dispose())),
  };
}

const sharedResolvers = new Map<string, Promise<Resolver>>();

/** Resolves one text with the bundled models, which then stay loaded for later calls. */
export async function resolve(
  input: Input,
  { language, singletons }: Pick<ResolverOptions, 'language' | 'singletons'> = {},
): Promise<Result> {
  const key = JSON.stringify([language, singletons]);
  const resolver = sharedResolvers.get(key) ?? loadResolver({ language, singletons });
  sharedResolvers.set(key, resolver);
  return (await resolver).resolve(input);
}
