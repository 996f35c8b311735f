import { describe, expect, it } from 'vitest';
import { mayHeadMention, visitEdges } from '../../src/mentions/candidates.js';
import { describeMention } from '../../src/mentions/describe.js';
import { headOf } from '../../src/mentions/heads.js';
import { selectMentions } from '../../src/mentions/select.js';
import { subtreesOf } from '../../src/mentions/subtrees.js';
import { adapted } from '../adapt/support.js';

const SAW = `She/PRP/2/nsubj saw/VBD/0/root the/DT/4/det man/NN/2/obj with/IN/7/case a/DT/7/det
  hat/NN/2/obl ././2/punct`;

function edges(document, head, direction) {
  const found = [];
  visitEdges(document, subtreesOf(document), head, direction, ({ edge }) =>
    found.push(document.words[edge].form),
  );
  return found;
}

describe('candidates', () => {
  const document = adapted('en', SAW);

  it('are headed by pronouns and nouns, and not by function words', () => {
    const heads = document.words.filter((_, i) => mayHeadMention(document.words, i));
    expect(heads.map(({ form }) => form)).toEqual(['She', 'saw', 'man', 'hat']);
  });

  it('may take in a phrase that the parse attached elsewhere', () => {
    expect(edges(document, 3, 1)).toEqual(['man', 'hat']);
  });

  it('may leave out a preposition, and never start at a verb', () => {
    expect(edges(document, 6, -1)).toContain('a');
    expect(edges(document, 3, -1)).toEqual(['man', 'the']);
  });

  it('are few for each head, however long the sentence', () => {
    const endless = adapted('en', Array(3000).fill('Maria/NNP').join(' '));
    expect(edges(endless, 1500, 1).length + edges(endless, 1500, -1).length).toBeLessThan(40);
  });
});

describe('a mention', () => {
  it('has as its head the word whose parent is outside it', () => {
    expect(headOf(adapted('en', SAW), { first: 2, last: 3 })).toBe(3);
  });

  it('takes the first of two nouns that a wrong parse leaves on top', () => {
    expect(headOf(adapted('en', SAW), { first: 2, last: 6 })).toBe(3);
  });

  it.each([
    ['en', 'her/PRP$/2/nmod:poss dog/NN/0/root', 'possessive'],
    ['en', 'Anna/NNP/0/root', 'name'],
    ['en', 'dogs/NNS/0/root', 'nominal'],
    ['es', '_/p/2/suj llegó/v/0/sentence', 'zero'],
    ['es', 'Llegó/VERB/0/root/Number=Sing|Person=3|VerbForm=Fin', 'zero'],
  ])('in %s, at the start of "%s", is %s', (code, sentence, type) => {
    expect(describeMention(adapted(code, sentence), { first: 0, last: 0 }).type).toBe(type);
  });
});

describe('selectMentions', () => {
  const select = (...proposals) =>
    selectMentions(
      proposals.map(([first, last, probability, slot]) => ({ first, last, probability, slot })),
      0.3,
    ).map(({ first, last }) => [first, last]);

  it('keeps one reading a slot, and nested mentions in document order', () => {
    expect(select([2, 2, 0.9, 2], [0, 3, 0.5, 1], [0, 1, 0.4, 1])).toEqual([
      [0, 3],
      [2, 2],
    ]);
  });

  it('drops the less likely of two crossing spans', () => {
    expect(select([0, 2, 0.6, 1], [1, 3, 0.7, 2])).toEqual([[1, 3]]);
  });

  it('adds up what two heads propose for one span', () => {
    expect(select([0, 1, 0.2, 1])).toEqual([]);
    expect(select([0, 1, 0.2, 1], [0, 1, 0.2, 2])).toEqual([[0, 1]]);
  });
});
