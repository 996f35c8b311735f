import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../src/cli/main.js', import.meta.url));
const REPORT_MEMORY = new URL('report-memory.js', import.meta.url).href;

const SPACY_PROGRAM = `
import os, resource, sys, spacy
nlp = spacy.load("es_core_news_md")
texts = open(sys.argv[1], encoding="utf-8").read().split("\\n\\n")
print(sum(len(doc) for doc in nlp.pipe(texts)))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
os.write(3, str(peak // 1024 if sys.platform == "darwin" else peak).encode())
`;

export interface Measurement {
  /** Wall time of the whole process. */
  seconds: number;
  megabytes: number;
  /** Milliseconds in each stage of the pipeline. */
  stages: Record<string, number>;
  /** The file that holds what the process printed. */
  output: string;
}

/** The first core that this process may use, if taskset is there to pin others to it. */
function firstCore(): string | undefined {
  if (!existsSync('/proc/self/status') || spawnSync('taskset', ['-V']).error) return undefined;
  return /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1];
}

/** Times whole processes. They run in an empty folder, so only bundled models are found. */
export class Stopwatch {
  readonly core = firstCore();
  private runs = 0;

  constructor(private readonly folder: string) {}

  predict(args: string[], { pinned = true, repeats = 1 } = {}): Measurement {
    const command = [process.execPath, '--import', REPORT_MEMORY, CLI, 'predict', ...args];
    const runs = Array.from({ length: repeats }, () => this.run(command, pinned));
    return runs.sort((a, b) => a.seconds - b.seconds)[repeats >> 1];
  }

  spacy(python: string, textFile: string): Measurement {
    return this.run([python, '-c', SPACY_PROGRAM, textFile], true);
  }

  private run(command: string[], pinned: boolean): Measurement {
    const [program, ...args] =
      pinned && this.core ? ['taskset', '-c', this.core, ...command] : command;
    const output = join(this.folder, `output-${this.runs++}`);
    const descriptor = openSync(output, 'w');
    const start = performance.now();
    const result = spawnSync(program, args, {
      cwd: this.folder,
      env: { ...process.env, COREF_TIMINGS: '1' },
      stdio: ['ignore', descriptor, 'pipe', 'pipe'],
      encoding: 'utf8',
    });
    const seconds = (performance.now() - start) / 1000;
    closeSync(descriptor);
    if (result.status !== 0) {
      const cause = result.error?.message ?? (result.stderr.trim() || result.signal);
      throw new Error(`${command[0]} failed: ${cause}`);
    }
    const timings = /^timings: (.*)$/m.exec(result.stderr)?.[1] ?? '{}';
    const stages = JSON.parse(timings) as Record<string, number>;
    return { seconds, megabytes: (Number(result.output[3]) * 1024) / 1e6, stages, output };
  }
}
