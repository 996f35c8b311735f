import type { Document } from '../../src/document/document.js';

/** `heads[i]` is the head of word i + 1. */
export function isTree(heads: (number | undefined)[]) {
  const reachesRoot = (word: number | undefined) => {
    for (let steps = 0; word && steps <= heads.length; steps++) word = heads[word - 1];
    return word === 0;
  };
  return (
    heads.filter((head) => head === 0).length === 1 && heads.every((_, i) => reachesRoot(i + 1))
  );
}

export const textDocument = (text: string): Document => ({
  id: 'd',
  text,
  sentences: [],
  entities: [],
});

export const wordsDocument = (...sentences: string[]): Document => ({
  id: 'd',
  entities: [],
  sentences: sentences.map((sentence) => ({
    tokens: sentence.split(' ').map((form) => (form === '_' ? { form, empty: true } : { form })),
  })),
});

export const formsOf = ({ sentences }: Document) =>
  sentences.map(({ tokens }) => tokens.map(({ form }) => form).join(' '));

/** A made-up treebank of sentences such as "Dr. Anna doesn't paint the doors." */
export function toyTreebank() {
  const row = (...cells: (string | number)[]) => {
    const [id, form, lemma, tag, features, head, relation, notes = '_'] = cells;
    return [id, form, lemma, tag, '_', features, head, relation, '_', notes].join('\t');
  };
  const blocks = [];
  for (const name of ['Anna', 'Boris', 'Carla', 'Dario']) {
    for (const verb of ['paint', 'open', 'clean', 'want']) {
      for (const noun of ['door', 'window', 'boat', 'wall']) {
        const ending = (at: number, head: number) => [
          row(at, 'the', 'the', 'DET', '_', at + 1, 'det'),
          row(at + 1, `${noun}s`, noun, 'NOUN', 'Number=Plur', head, 'obj', 'SpaceAfter=No'),
          row(at + 2, '.', '.', 'PUNCT', '_', head, 'punct'),
        ];
        const finite = 'Number=Sing|Person=3|VerbForm=Fin';
        blocks.push(
          [
            `# text = ${name} ${verb}s the ${noun}s.`,
            row(1, name, name, 'PROPN', '_', 2, 'nsubj', 'NE=B-PER'),
            row(2, `${verb}s`, verb, 'VERB', finite, 0, 'root'),
            ...ending(3, 2),
          ],
          [
            `# text = Dr. ${name} doesn't ${verb} the ${noun}s.`,
            row(1, 'Dr.', 'Dr.', 'PROPN', '_', 2, 'compound', 'NE=B-PER'),
            row(2, name, name, 'PROPN', '_', 5, 'nsubj', 'NE=I-PER'),
            row('3-4', "doesn't", '_', '_', '_', '_', '_'),
            row(3, 'does', 'do', 'AUX', finite, 5, 'aux'),
            row(4, "n't", 'not', 'PART', '_', 5, 'advmod'),
            row(5, verb, verb, 'VERB', 'VerbForm=Inf', 0, 'root'),
            ...ending(6, 5),
          ],
        );
      }
    }
  }
  return blocks.map((rows) => `${rows.join('\n')}\n\n`).join('');
}
