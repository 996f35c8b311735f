import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { CLI, coref, scratch } from '../support/environment.js';
import {
  chainsOf,
  CODES,
  lastColumn,
  samplePath,
  sampleText,
  withRows,
} from '../support/samples.js';

const withoutAnswers = (text) => withRows(text, (cells) => (cells[cells.length - 1] = '_'));
const predict = (input, ...args) => coref(['predict', '-', ...args], { input });
const GERMAN = sampleText('de', 'test');
const STORY = 'Maria opened the door. She was tired, and her dog was hungry.';

describe('coref predict on columns', () => {
  it.each(CODES)('detects %s, and changes only the last column', (code) => {
    const input = withoutAnswers(sampleText(code, 'test'));
    const { stdout, stderr } = predict(input);
    expect(stderr).toContain(`bundled ${findLanguage(code).name} open-regular model.`);
    expect(withoutAnswers(stdout)).toBe(input);
    expect(stdout).not.toBe(input);
    expect(coref(['validate', '-'], { input: stdout }).status).toBe(0);
  });

  it('keeps the given mentions in a gold setting', () => {
    const file = join(scratch(), 'response.txt');
    coref([
      'predict',
      samplePath('de', 'test'),
      '--setting',
      'closed-gold',
      '--lang',
      'DE',
      '-o',
      file,
    ]);
    expect(
      JSON.parse(coref(['score', samplePath('de', 'test'), file, '--json']).stdout).mentions.f1,
    ).toBe(100);
  });

  it('gives the same output for gzip, and on two threads', () => {
    const input = GERMAN.repeat(60);
    const { stdout } = predict(input);
    expect(stdout.match(/^#begin/gm)).toHaveLength(120);
    expect(predict(gzipSync(input), '--jobs', '2').stdout).toBe(stdout);
  });

  it('annotates a file of words, adds no rows, and refuses it in a closed setting', () => {
    const words = withRows(sampleText('it', 'test'), (cells) => cells.fill('_', 2));
    const { stdout, stderr } = predict(words);
    expect(stderr).toContain('model for text, after the annotator');
    expect(withoutAnswers(stdout)).toBe(words);
    expect(lastColumn(stdout).some((cell) => cell !== '_')).toBe(true);
    const closed = predict(words, '--setting', 'closed-regular');
    expect(closed.status).toBe(1);
    expect(closed.stderr).toContain('coref annotate');
  });
});

describe('coref predict on text', () => {
  it('writes a line of JSON for each text, each in its language', () => {
    const lines = CODES.map((id) => JSON.stringify({ id, text: sampleText(id, 'story') }));
    const results = predict(lines.join('\n'))
      .stdout.trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(results.map(({ id, language }) => [id, language])).toEqual(CODES.map((id) => [id, id]));
    for (const result of results) expect(chainsOf(result).length).toBeGreaterThan(1);
  });

  it('rewrites pronouns', () => {
    expect(predict(STORY, '--to', 'text').stdout).toBe(
      "Maria opened the door. Maria was tired, and Maria's dog was hungry.\n",
    );
  });

  it('writes a dropped subject as an empty node in CoNLL-U', () => {
    const { stdout } = predict(
      'Marta llegó tarde a la oficina. Dijo que había perdido el tren.',
      '--to',
      'conllu',
    );
    expect(stdout).toMatch(/^\d+\.1\t_\t.*Entity=/m);
  });

  it('refuses another language', () => {
    const { status, stderr } = predict(
      'Marie a ouvert la porte. Elle était fatiguée, et son chien avait très faim parce que nous ne lui avions rien donné.',
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/French|not .* supported|--lang/);
  });
});

describe('coref predict on a bad document', () => {
  const broken = GERMAN.replace(/^(2\t[^\t]+)\t.*$/m, '$1\tshort\trow');

  it('gives its file and line, and leaves an earlier output whole', () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'in.txt'), broken);
    writeFileSync(join(cwd, 'out.txt'), 'earlier');
    const { status, stderr } = coref(['predict', 'in.txt', '-o', 'out.txt'], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/error: in\.txt:3: /);
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe('earlier');
    expect(readdirSync(cwd).sort()).toEqual(['in.txt', 'out.txt']);
  });

  it('with --keep-going resolves the others, and still fails', () => {
    const { status, stdout, stderr } = predict(broken, '--keep-going');
    expect(status).toBe(1);
    expect(stderr).toContain('1 bad document was left out');
    expect(stdout.match(/^#begin/gm)).toHaveLength(1);
  });
});

describe.skipIf(!existsSync('/dev/full'))('coref predict with nowhere to write', () => {
  const shell = (ending) =>
    spawnSync('sh', ['-c', `"$0" "$1" predict - ${ending}`, process.execPath, CLI], {
      input: GERMAN.repeat(60),
      encoding: 'utf8',
      cwd: scratch(),
    });

  it('stops quietly at a closed pipe', () => {
    expect(shell('| head -n 1').stderr).not.toMatch(/error/i);
  });

  it('reports a full disk', () => {
    const { status, stderr } = shell('> /dev/full');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: .*no space left/m);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});
