import { execFile } from 'node:child_process';
import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { german } from '../../languages/de/index.js';
import { publicCorpora } from '../../src/corpora/catalogue.js';
import { finishCleaning, selectFrom } from '../../src/corpora/clean.js';
import { fetchCorpus } from '../../src/corpora/fetch.js';
import { tokensOf } from '../../src/document/document.js';
import { parseDocuments, readAll } from '../../src/formats/read.js';
import { CONLLU, forms, spans, tabbed } from '../formats/samples.js';
import { CLI, coref, hasShared, scratch, SHARED } from '../support/environment.js';
import { blobHash, serve } from './mirror.js';

const listed = (code: string) => publicCorpora().find(({ language }) => language === code);

describe('cleaning', () => {
  it('drops empty nodes, and moves heads and mentions to match', () => {
    const document = selectFrom(parseDocuments(CONLLU)[0], { goldAnnotation: true });
    expect(forms(document).slice(0, 4)).toEqual(['Vengo', 'de', 'el', 'café']);
    expect(
      tokensOf(document)
        .slice(0, 4)
        .map(({ gold }) => gold.head),
    ).toEqual([0, 4, 4, 1]);
    expect(spans(document)).toEqual([
      [
        [2, 3],
        [9, 10],
      ],
    ]);
  });

  it('keeps the annotated sentences and entity types, and counts an apposition once', () => {
    const rows =
      'd 0 0 Ada (PER1|(PER1)\nd 0 1 scrittrice (PER1)|PER1)\nd 0 2 parla (SPE1)\n\nd 1 0 Lei (PER1)\n';
    const document = selectFrom(parseDocuments(tabbed(rows))[0], {
      ...listed('it').cleaning,
      sentences: 1,
    });
    expect([forms(document).length, spans(document)]).toEqual([3, [[[0, 1]]]]);
  });

  it('strips prepositions, and drops adverbs and spans that repeat, cross or leave their sentence', () => {
    const sentence = (...words: [string, string, number, string][]) => ({
      tokens: words.map(([form, tag, head, relation]) => ({
        form,
        predicted: { tag, head, relation },
      })),
    });
    const sentences = [
      sentence(
        ['Auch', 'ADV', 4, 'advmod'],
        ['in', 'ADP', 4, 'case'],
        ['der', 'DET', 4, 'det'],
        ['Stadt', 'NOUN', 5, 'obl'],
        ['Schnee', 'NOUN', 0, 'root'],
      ),
      sentence(['Dort', 'ADV', 0, 'root']),
    ];
    const entities = [
      [0, 3],
      [2, 3],
      [3, 4],
      [4, 5],
      [5, 5],
    ].map(([first, last]) => ({ id: '', mentions: [{ first, last }] }));
    expect(
      spans(finishCleaning({ id: 'd', sentences, entities }, listed('de').cleaning, german)),
    ).toEqual([[[2, 3]]]);
  });
});

describe('a CorefUD corpus', () => {
  const bare = tabbed('# newdoc id = 3LB-1\n1 Nada nada PRON _ _ 0 root _ _\n\n');
  const texts = Object.fromEntries(
    Object.keys(listed('es').files).map((file) => [
      file,
      CONLLU.replaceAll(' id = ', ` id = ${file}-`) + bare,
    ]),
  );
  const corpus = {
    ...listed('es'),
    files: Object.fromEntries(Object.entries(texts).map(([file, text]) => [file, blobHash(text)])),
  };
  const mirror = () =>
    serve((request, response) =>
      response.end(texts[request.url.replace(`/${corpus.repository}/${corpus.commit}/`, '')]),
    );

  it('is split by file and annotated, with its dropped subjects', async () => {
    const folder = scratch();
    await fetchCorpus(corpus, { folder, mirror: await mirror() });
    const documents = await readAll(join(folder, 'es.devel.txt'));
    expect(documents.map(({ id }) => id)).toEqual([
      'es_ancora-ud-dev.conllu-first',
      'es_ancora-ud-dev.conllu-second',
    ]);
    const tokens = tokensOf(documents[0]);
    expect(tokens[0]).toMatchObject({
      form: '_',
      empty: true,
      gold: { head: 2, relation: 'nsubj' },
    });
    expect(
      tokens.filter(({ predicted }) => !predicted?.tag || predicted.head === undefined),
    ).toEqual([]);
    expect(spans(documents[0])).toEqual([
      [[0, 0]],
      [
        [3, 4],
        [10, 11],
      ],
    ]);
    expect(readFileSync(join(folder, 'es.licence'), 'utf8')).toContain('CC BY 4.0');
  });

  it("never replaces a user's own files", async () => {
    const folder = scratch();
    writeFileSync(join(folder, 'es.train.txt'), 'mine');
    await expect(fetchCorpus(corpus, { folder, mirror: await mirror() })).rejects.toThrow(
      /not fetched by coref/,
    );
    expect(readFileSync(join(folder, 'es.train.txt'), 'utf8')).toBe('mine');
  });
});

describe('coref data', () => {
  const run = (args: string[], cwd: string) =>
    promisify(execFile)(process.execPath, [CLI, 'data', ...args], {
      cwd,
      env: { ...process.env, COREF_DATA: '' },
    });

  it('lists licences, and warns of the overlap', () => {
    const { stdout } = coref(['data', 'list']);
    expect(stdout.match(/Licence: /g)).toHaveLength(6);
    expect(stdout.match(/overlaps the training data/g)).toHaveLength(2);
  });

  it('shows every licence first, and goes on after a failure', async () => {
    const mirror = await serve((_, response) => response.writeHead(404).end());
    const { code, stderr } = await run(
      ['fetch', '--lang', 'nl,it', '--mirror', mirror],
      scratch(),
    ).catch((e) => e);
    expect(code).toBe(1);
    expect(stderr).toMatch(/Licence.*Licence.*status 404.*status 404.*could not fetch it, nl/s);
  });

  it.skipIf(!hasShared)(
    "fetches Italian with the benchmark's documents and words",
    async () => {
      const mirror = await serve((request, response) =>
        createReadStream(join(SHARED, 'upstream', request.url)).pipe(response),
      );
      const cwd = scratch();
      const { stdout } = await run(['fetch', '--lang', 'Italian', '--mirror', mirror], cwd);
      expect(stdout).toContain('it.train.txt: 60 documents, 7815 tokens');
      const words = async (folder: string) =>
        Object.fromEntries(
          (await readAll(join(folder, 'it.devel.txt'))).map((d) => [d.id, forms(d)]),
        );
      expect(await words(join(cwd, 'data'))).toEqual(await words(join(SHARED, 'benchmark')));
    },
    120_000,
  );
});
