import { createRequire } from 'node:module';
import type * as Ort from 'onnxruntime-node';
import type { TensorData } from './onnx.js';
import { release } from './release.js';

/** Call on the main thread before starting workers: theirs does not reach native code. */
export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
}

let runtime: typeof Ort | undefined;

function loadRuntime(): typeof Ort {
  disableTelemetry();
  return (runtime ??= createRequire(import.meta.url)('onnxruntime-node') as typeof Ort);
}

export interface Feed {
  data: TensorData;
  shape: readonly number[];
  /** Made for one run, and freed after it. */
  temporary?: boolean;
}

export type Feeds = Record<string, Feed>;

export const vector = (data: TensorData): Feed => ({ data, shape: [data.length] });

export const matrix = (data: TensorData, width: number): Feed => ({
  data,
  shape: [data.length / width, width],
});

export const temporary = (feed: Feed): Feed => ({ ...feed, temporary: true });

export class Session {
  private constructor(private readonly session: Ort.InferenceSession) {}

  static async open(model: Uint8Array): Promise<Session> {
    const session = await loadRuntime().InferenceSession.create(model, {
      // One thread keeps sums in a fixed order, so results repeat; work is shared out by document.
      intraOpNumThreads: 1,
      interOpNumThreads: 1,
      graphOptimizationLevel: 'extended',
      // Patterns are cached for each input shape, and ours never repeat.
      enableMemPattern: false,
      logSeverityLevel: 4,
    });
    return new Session(session);
  }

  /** Feeds that the graph does not take are ignored. */
  async run(feeds: Feeds): Promise<Record<string, Float32Array>> {
    const { Tensor } = loadRuntime();
    const inputs: Record<string, Ort.Tensor> = {};
    for (const name of this.session.inputNames) {
      if (!(name in feeds)) throw new Error(`The network's input "${name}" was not supplied`);
      inputs[name] = new Tensor(feeds[name].data as Float32Array, feeds[name].shape);
    }
    const outputs = await this.session.run(inputs);
    release(Object.values(feeds).flatMap((feed) => (feed.temporary ? [feed.data] : [])));
    return Object.fromEntries(
      Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]),
    );
  }

  async dispose(): Promise<void> {
    await this.session.release();
  }
}
