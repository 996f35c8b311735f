// Writes the data that the models for text are trained on: node dist/scripts/annotator/text-data.js DIR OUT LANG...
// It has the benchmark's mentions and chains, and predicted columns from an annotator that never saw the document.
import { join } from 'node:path';
import type { Language } from '../../languages/contract.js';
import { findLanguage } from '../../languages/index.js';
import { toNaturalText } from '../../src/adapt/natural-text.js';
import { Annotator } from '../../src/annotate/annotator.js';
import { writeFileAtomic } from '../../src/base/atomic.js';
import type { Document } from '../../src/document/document.js';
import { readAll } from '../../src/formats/read.js';
import { formatDocument } from '../../src/formats/write.js';
import { foldAnnotator } from './folds.js';
import { benchmarkFile, foldOf, RECIPES } from './recipes.js';

const [dir, out, ...codes] = process.argv.slice(2);
if (codes.length === 0) throw new Error('usage: text-data.js DIR OUT LANG...');

const wordsOnly = ({ id, sentences, entities }: Document): Document => ({
  id,
  entities,
  sentences: sentences.map(({ tokens }) => ({ tokens: tokens.map(({ form }) => ({ form })) })),
});

async function annotateWith(language: Language, documents: Document[], folder?: string) {
  const annotator = await Annotator.load(language, folder);
  const annotated = await annotator.annotate(documents);
  await annotator.dispose();
  return annotated;
}

async function crossAnnotate(language: Language, documents: Document[]): Promise<Document[]> {
  const halves: Document[][] = [];
  for (const fold of [0, 1]) {
    const unseen = documents.filter(({ id }) => foldOf(id) === fold);
    halves.push(
      await annotateWith(language, unseen, await foldAnnotator(dir, out, language, fold)),
    );
  }
  return documents.map(({ id }) => halves[foldOf(id)].shift()!);
}

for (const language of codes.map(findLanguage)) {
  const { code } = language;
  for (const part of ['train', 'devel', 'test']) {
    const read = await readAll(benchmarkFile(dir, code, part));
    const documents = read.map((document) => wordsOnly(toNaturalText(document, language)));
    const annotate = part === 'train' && RECIPES[code].foldEpochs ? crossAnnotate : annotateWith;
    const texts = (await annotate(language, documents)).map((document) =>
      formatDocument(document, 'semeval'),
    );
    await writeFileAtomic(join(out, `${code}.${part}.txt`), texts.join(''));
  }
}
