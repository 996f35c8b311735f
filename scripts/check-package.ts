// Installs the package into an empty folder and tries it as a new user would.
// node dist/scripts/check-package.js [SPEC]    SPEC, such as a git URL, replaces npm pack's tarball
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, lstatSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGES } from '../languages/index.js';
import { PACKAGE_ROOT } from '../src/base/paths.js';

const SHIPPED =
  /^(package\.json|README\.md|LICENSE|(dist\/(src|languages)|models|data\/samples)\/.+|data\/corpora\.json)$/;
const TEXT = 'Maria opened the door. She was tired, and her dog was hungry.';
const PRINT_CHAINS = `console.log(entities.map(({ mentions }) => mentions.map(({ text }) => text).join('|')).join('\\n'))`;

const PROGRAMS = {
  'import.mjs': `import { resolve } from 'coref';
const { entities } = await resolve('${TEXT}');
${PRINT_CHAINS};`,
  'require.cjs': `require('coref').resolve('${TEXT}').then(({ entities }) => ${PRINT_CHAINS});`,
};

const TYPED_PROGRAM = `import { resolve, type Result } from 'coref';
export async function firstOffset(): Promise<number> {
  const result: Result = await resolve('text');
  // @ts-expect-error: this passes only if the types are real
  await resolve(1);
  return result.entities[0].mentions[0].start;
}`;

const folder = mkdtempSync(join(tmpdir(), 'coref-package-'));
const installed = join(folder, 'node_modules', 'coref');

function run(program: string, args: string[], { cwd = folder, status = 0 } = {}) {
  // Without this, onnxruntime-node's install script fetches CUDA libraries on Linux.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip', COREF_DATA: '' };
  const result = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  const report = result.error?.message ?? result.stdout + result.stderr;
  assert.equal(result.status, status, `${program} ${args.join(' ')}\n${report}`);
  return result;
}

const coref = (args: string[], status = 0) =>
  run('npx', ['--no', '--', 'coref', ...args], { status });

function filesIn(root: string): string[] {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => lstatSync(join(root, path)).isFile());
}

function megabytes(root: string, files = filesIn(root)): string {
  const bytes = files.reduce((sum, file) => sum + lstatSync(join(root, file)).size, 0);
  return `${Math.round(bytes / 1e6)} MB`;
}

function pack(): string {
  run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: PACKAGE_ROOT });
  const [tarball] = readdirSync(folder);
  console.log(`tarball: ${megabytes(folder, [tarball])}`);
  return `./${tarball}`;
}

function install(spec: string): void {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', spec]);
  const own = filesIn(installed).filter((file) => !file.startsWith('node_modules'));
  assert.deepEqual(
    own.filter((file) => !SHIPPED.test(file)),
    [],
    'files that users do not need',
  );
  const all = megabytes(join(folder, 'node_modules'));
  console.log(
    `installed on Node ${process.version}: ${megabytes(installed, own)}, ${all} with dependencies`,
  );
}

function sample(name: string): string {
  copyFileSync(join(installed, 'data', 'samples', name), join(folder, name));
  return name;
}

function checkPredict(code: string): void {
  const columns = sample(`${code}.test.txt`);
  const { stdout } = coref(['predict', columns]);
  const withoutAnswers = (text: string) => text.replace(/\t[^\t\n]*$/gm, '');
  assert.equal(withoutAnswers(stdout), withoutAnswers(readFileSync(join(folder, columns), 'utf8')));
  assert.match(stdout, /\(\d+\)$/m);

  const story = coref(['predict', sample(`${code}.story.txt`)]);
  const { language, entities } = JSON.parse(story.stdout) as { language: string; entities: [] };
  assert.equal(language, code);
  assert.notEqual(entities.length, 0);
  console.log(`ok: npx coref predict on ${code} columns and text`);
}

function checkLibrary(): void {
  for (const [file, program] of Object.entries(PROGRAMS)) {
    writeFileSync(join(folder, file), program);
    assert.match(run(process.execPath, [file]).stdout, /^Maria\|She/m);
    console.log(`ok: ${file}`);
  }
  const typed = ['types.mts', 'types.cts'];
  for (const file of typed) writeFileSync(join(folder, file), TYPED_PROGRAM);
  const tsc = join(PACKAGE_ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  run(process.execPath, [tsc, '--noEmit', '--strict', '--module', 'nodenext', ...typed]);
  console.log('ok: types');
}

function checkCommands(): void {
  // This loads every command, and so finds a dependency that only development installs.
  assert.match(coref(['--help']).stdout, /predict/);
  coref(['train', '--lang', 'de', '--setting', 'closed-regular', '--out', 'model']);
  const { stderr } = coref(['worker', '--queue', 'redis://127.0.0.1:0'], 1);
  assert.match(stderr, /npm install bullmq ioredis/);
  console.log('ok: help, training on the sample, and the advice to install BullMQ');
}

try {
  install(process.argv[2] ?? pack());
  for (const { code } of LANGUAGES) checkPredict(code);
  checkLibrary();
  checkCommands();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
