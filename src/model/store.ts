import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { settleFolder, writeFolderAtomic } from '../base/atomic.js';
import { CorefError } from '../base/errors.js';
import { termsOf } from '../base/terms.js';
import { isGold } from '../document/setting.js';
import { featuresOf } from '../features/schema.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { Vocabulary } from '../network/vocabulary.js';
import { parseCard, type Card } from './card.js';

export const CARD_FILE = 'card.json';
const LEXICON_FILE = 'lexicon.bin';

const REMEDY =
  'To do without them, run "coref train" on a corpus that you may use. In an open setting add "--base none", or a base from "coref pretrain --lang ca es nl". For text, add "--annotator" with one from "coref train-annotator".';

/** One network and the features that it knows. */
export interface Stage {
  onnx: Uint8Array;
  vocabulary: Vocabulary;
}

export interface Model {
  card: Card;
  /** Absent in a gold setting. */
  detector?: Stage;
  ranker: Stage;
  secondPass?: Stage;
  lexicon?: Lexicon;
}

type FileName = keyof Card['files'];
const STAGE_FILES = { detector: 'detector', ranker: 'ranker', secondPass: 'second-pass' } as const;
type StageName = keyof typeof STAGE_FILES;

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** With `sharedLexicon`, the lexicon is left out, to be found in the folder above. */
export async function saveModel(
  model: Model,
  folder: string,
  { sharedLexicon = false } = {},
): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const [stageName, fileName] of Object.entries(STAGE_FILES)) {
    const stage = model[stageName as StageName];
    if (stage)
      [files[`${fileName}.onnx`], files[`${fileName}.bin`]] = [
        stage.onnx,
        stage.vocabulary.toBytes(),
      ];
  }
  if (model.lexicon) files[LEXICON_FILE] = model.lexicon.bytes;
  const hashes = Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, sha256(bytes)]),
  );
  if (sharedLexicon) delete files[LEXICON_FILE];
  const card = `${JSON.stringify({ ...model.card, terms: termsOf(model.card.credits, REMEDY), files: hashes }, null, 2)}\n`;
  await writeFolderAtomic(folder, { ...files, [CARD_FILE]: card });
}

export async function loadCard(folder: string): Promise<Card> {
  await settleFolder(folder);
  const file = join(folder, CARD_FILE);
  const text = await readFile(file, 'utf8').catch(() => {
    throw new CorefError(
      'BAD_MODEL',
      `no model here: ${CARD_FILE} cannot be read; give a folder that "coref train" wrote`,
      { file: folder },
    );
  });
  const card = parseCard(text, file);
  featuresOf(card.features, file);
  return card;
}

export async function loadModel(folder: string): Promise<Model> {
  const card = await loadCard(folder);
  const read = async (name: FileName): Promise<Uint8Array> => {
    const file = join(folder, name);
    let bytes = await readFile(file).catch(() => undefined);
    if (name === LEXICON_FILE)
      bytes ??= await readFile(join(dirname(folder), name)).catch(() => undefined);
    if (!bytes) throw new CorefError('BAD_MODEL', 'this file of the model is missing', { file });
    if (sha256(bytes) === card.files[name]) return bytes;
    throw new CorefError(
      'BAD_MODEL',
      'the file does not match its card: it is cut short, damaged or from another model',
      { file },
    );
  };
  const stage = async (name: (typeof STAGE_FILES)[StageName]): Promise<Stage> => ({
    onnx: await read(`${name}.onnx`),
    vocabulary: Vocabulary.fromBytes(await read(`${name}.bin`)),
  });
  return {
    card,
    detector: isGold(card.setting) ? undefined : await stage('detector'),
    ranker: await stage('ranker'),
    secondPass: card.files['second-pass.onnx'] ? await stage('second-pass') : undefined,
    lexicon: card.files[LEXICON_FILE]
      ? new Lexicon(await read(LEXICON_FILE), join(folder, LEXICON_FILE))
      : undefined,
  };
}
