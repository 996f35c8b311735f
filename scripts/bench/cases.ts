import { readFileSync, statSync } from 'node:fs';
import type { Input, Inputs } from './inputs.js';
import type { Measurement, Stopwatch } from './measure.js';

const COLUMNS = ['--lang', 'es', '--setting', 'closed-regular'];
const TEXT = ['--lang', 'es'];
const LARGE_FILE_TOKENS = 1_000_000;
const LONG_DOCUMENT_TOKENS = 220_000;
const AWKWARD_TEXT_TOKENS = 50_000;

export interface Bench {
  inputs: Inputs;
  stopwatch: Stopwatch;
  /** Multiplies the size of the generated inputs. */
  scale: number;
  /** Runs once, on first use; undefined without a Python. */
  spacy: () => Measurement | undefined;
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

export function summary({ tokens }: Pick<Input, 'tokens'>, run: Measurement): string {
  const speed = `${whole(tokens / run.seconds)} tokens/s`;
  return `${whole(tokens)} tokens in ${run.seconds.toFixed(2)} s, ${speed}, peak ${whole(run.megabytes)} MB`;
}

function stageShares({ stages, seconds }: Measurement): string {
  const shares = Object.entries(stages).map(([name, ms]) => [name, ms / seconds / 10] as const);
  if (!shares.length) throw new Error('predict printed no stage timings');
  const rest = 100 - shares.reduce((sum, [, share]) => sum + share, 0);
  const parts = [...shares, ['start-up and the rest', rest] as const];
  return `stages: ${parts.map(([name, share]) => `${name} ${whole(share)}%`).join(', ')}`;
}

function againstSpacy(bench: Bench, input: Input, args: string[], target: number): string[] {
  const run = bench.stopwatch.predict([input.file, ...args], { repeats: 3 });
  const spacy = bench.spacy();
  const ratio = spacy
    ? `${(spacy.seconds / run.seconds).toFixed(1)} times as fast as spaCy (target: ${target})`
    : 'spaCy baseline skipped: give --python PATH';
  return [summary(input, run), stageShares(run), ratio];
}

/** Start-up flatters the ratio of whole processes, so the ratio without it is given too. */
function growth(bench: Bench, make: (tokens: number) => Input, size: number, args: string[]) {
  const tokens = Math.ceil(size * bench.scale);
  const inputs = [1, Math.ceil(tokens / 10), tokens].map(make);
  const [least, tenth, all] = inputs.map(({ file }) => bench.stopwatch.predict([file, ...args]));
  const net = (all.seconds - least.seconds) / (tenth.seconds - least.seconds);
  const netNote = net > 0 ? `; ${net.toFixed(1)} without start-up` : '';
  return [
    `a tenth: ${summary(inputs[1], tenth)}`,
    `whole: ${summary(inputs[2], all)}`,
    `${(all.seconds / tenth.seconds).toFixed(1)} times the time of a tenth${netNote}`,
  ];
}

function startUp({ inputs, stopwatch }: Bench): string[] {
  const time = ({ file }: Input, args: string[]) => {
    const { seconds, megabytes } = stopwatch.predict([file, ...args], { repeats: 5 });
    return `${seconds.toFixed(2)} s, peak ${whole(megabytes)} MB`;
  };
  return [
    `one sentence of columns: ${time(inputs.oneDocument(1), COLUMNS)}`,
    `first short text, language detected: ${time(inputs.shortText(), [])} (target: 1 s)`,
  ];
}

function largeFile({ inputs, stopwatch, scale }: Bench): string[] {
  const input = inputs.corpus(LARGE_FILE_TOKENS * scale);
  const [one, two] = ['1', '2'].map((jobs) =>
    stopwatch.predict([input.file, ...COLUMNS, '--jobs', jobs], { pinned: false }),
  );
  if (!readFileSync(one.output).equals(readFileSync(two.output))) {
    throw new Error('--jobs 2 gave other output than --jobs 1');
  }
  return [
    `a file of ${whole(statSync(input.file).size / 1e6)} MB, on all cores (target: peak under 500 MB)`,
    `--jobs 1: ${summary(input, one)}`,
    `--jobs 2: ${summary(input, two)}`,
    `${(one.seconds / two.seconds).toFixed(2)} times as fast, identical output (target: 1.6)`,
  ];
}

/** Each case returns the lines of its report. */
export const CASES: Record<string, (bench: Bench) => string[]> = {
  'start-up': startUp,
  columns: (bench) => againstSpacy(bench, bench.inputs.corpus(bench.inputs.tokens), COLUMNS, 10),
  text: (bench) => againstSpacy(bench, bench.inputs.prose(), TEXT, 3),
  'large-file': largeFile,
  'long-document': (bench) => [
    ...growth(bench, (tokens) => bench.inputs.oneDocument(tokens), LONG_DOCUMENT_TOKENS, COLUMNS),
    '(target: at most 11 times, peak under 1,000 MB)',
  ],
  'no-punctuation': (bench) =>
    growth(bench, (tokens) => bench.inputs.unpunctuated(tokens), AWKWARD_TEXT_TOKENS, TEXT),
  'one-name': (bench) =>
    growth(bench, (tokens) => bench.inputs.repeatedName(tokens), AWKWARD_TEXT_TOKENS, TEXT),
};
