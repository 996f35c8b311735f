// Measures text models made without non-commercial data: node dist/scripts/text/without-restricted.js DIR TEXT
// TEXT holds the data and the base of text/train.js.
import { join } from 'node:path';
import { findLanguage } from '../../languages/index.js';
import { Annotator } from '../../src/annotate/annotator.js';
import { trainAnnotator } from '../../src/annotate/training/train.js';
import type { Document } from '../../src/document/document.js';
import { Lexicon } from '../../src/lexicon/lexicon.js';
import { loadModel } from '../../src/model/store.js';
import { trainModel } from '../../src/train/train.js';
import { freeTreebanks } from '../annotator/recipes.js';
import { readPart, scoreOn } from './corpora.js';

const EPOCHS = 12;
/** The other two corpora are non-commercial, so their languages get the base with no tuning. */
const FREE_CORPORA = ['it'];

const [dir, text] = process.argv.slice(2);
if (!text) throw new Error('usage: without-restricted.js DIR TEXT');
const base = await loadModel(join(text, 'base'));

for (const language of ['de', 'en', 'it'].map(findLanguage)) {
  const { code } = language;
  const treebanks = freeTreebanks(dir, code);
  const options = { epochs: EPOCHS, seed: 1, command: '' };
  const annotator =
    treebanks.length > 0
      ? await Annotator.open(language, await trainAnnotator(language, treebanks, options))
      : undefined;
  const read = async (part: string): Promise<Document[]> => {
    const documents = await readPart(text, code, part);
    return annotator ? annotator.annotate(documents) : documents;
  };
  const model = FREE_CORPORA.includes(code)
    ? await trainModel({
        language,
        setting: 'open-regular',
        base,
        train: await read('train'),
        devel: await read('devel'),
      })
    : { ...base, lexicon: Lexicon.bundled(code) };
  const scores = await scoreOn(model, language, await read('test'));
  console.log(code, annotator ? 'free annotator' : 'bundled annotator', JSON.stringify(scores));
  await annotator?.dispose();
}
