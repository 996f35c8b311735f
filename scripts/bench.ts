// Measures the speed and memory of `coref predict`: npm run bench -- --help
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import once from 'lodash/once.js';
import yargs from 'yargs';
import { corpusFile, findDataFolder } from '../src/train/corpus.js';
import { CASES, summary } from './bench/cases.js';
import { Inputs } from './bench/inputs.js';
import { Stopwatch } from './bench/measure.js';

const options = yargs(process.argv.slice(2))
  .scriptName('npm run bench --')
  .version(false)
  .options({
    data: { type: 'string', describe: 'Folder with es.test.txt (else the bundled sample)' },
    python: { type: 'string', describe: 'A Python with spaCy and es_core_news_md' },
    only: {
      type: 'array',
      describe: 'Cases to run',
      choices: Object.keys(CASES),
      coerce: (names: string[]) => names.flatMap((name) => String(name).split(',')),
    },
    scale: { type: 'number', default: 1, describe: 'Multiplies the size of generated inputs' },
  })
  .check(({ scale }) => scale > 0 || '--scale must be above 0')
  .strict()
  .parseSync();

function reportFailure(error: unknown): void {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}

function runCases(folder: string): void {
  const data = findDataFolder(options.data, ['es']);
  const source = corpusFile(data.folder, 'es', 'test');
  if (!source) throw new Error(`${data.folder} has no es.test.txt`);
  const inputs = new Inputs(source, folder);
  const stopwatch = new Stopwatch(folder);
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
  console.log(`Whole processes, ${stopwatch.core ? 'pinned to one core' : 'unpinned: no taskset'}`);
  console.log(data.samples ? 'On the tiny bundled sample: give --data DIR' : `On ${source}`);

  const spacy = once(() => {
    const { python } = options;
    if (!python) return undefined;
    const prose = inputs.prose();
    const run = stopwatch.spacy(basename(python) === python ? python : resolve(python), prose.file);
    console.log(`  spaCy es_core_news_md: ${summary(prose, run)}`);
    return run;
  });
  for (const name of options.only ?? Object.keys(CASES)) {
    console.log(`\n${name}`);
    try {
      const lines = CASES[name]({ inputs, stopwatch, spacy, scale: options.scale });
      for (const line of lines) console.log(`  ${line}`);
    } catch (error) {
      reportFailure(error);
    }
  }
}

const folder = mkdtempSync(join(tmpdir(), 'coref-bench-'));
try {
  runCases(folder);
} catch (error) {
  reportFailure(error);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
