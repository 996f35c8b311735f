import { applyEdit, contextsOf, lemmaBy, lemmaSpelling } from '../lemmas.js';
import type { Edit, LemmaModel } from '../lemmas.js';
import type { Word } from '../word.js';

const INFIX_LENGTH = 2;
const LONGEST_WORD = 60;

/** The shortest edit from a form to its lemma. */
function editBetween(form: string, lemma: string): Edit {
  const infixes = Array.from(form.slice(INFIX_LENGTH + 1), (_, i) =>
    form.toLowerCase().slice(i, i + INFIX_LENGTH),
  );
  const casings: Edit[0][] = lemma === lemma.toLowerCase() ? ['lower'] : ['keep', 'capital'];
  let best: Edit = ['keep', '', form, lemma];
  let least = Infinity;
  for (const casing of casings) {
    for (const infix of ['', ...infixes]) {
      const stem = applyEdit(form, [casing, infix, '', '']) ?? '';
      let shared = 0;
      while (shared < stem.length && stem[shared] === lemma[shared]) shared++;
      const cost = stem.length + lemma.length - 2 * shared + 2 * infix.length;
      if (stem === '' || cost >= least) continue;
      [best, least] = [[casing, infix, stem.slice(shared), lemma.slice(shared)], cost];
    }
  }
  return best;
}

function vote<K>(
  ballots: Map<K, Map<string, number>>,
  key: K,
  choice: string,
  weight: number,
): void {
  const ballot = ballots.get(key) ?? new Map<string, number>();
  ballots.set(key, ballot.set(choice, (ballot.get(choice) ?? 0) + weight));
}

const winner = (ballot: Map<string, number>) => [...ballot].reduce((a, b) => (b[1] > a[1] ? b : a));

/** Learns rules for endings from the distinct words, and then lists the words that break them. */
export function trainLemmas(words: readonly Word[]): LemmaModel {
  const lemmasOf = new Map<string, Map<string, number>>();
  for (const { form, tag = '', features, lemma } of words) {
    if (lemma === undefined || features === undefined || form.length > LONGEST_WORD) continue;
    vote(lemmasOf, [lemmaSpelling(form), tag, features].join('\t'), lemmaSpelling(lemma), 1);
  }
  const types = [...lemmasOf].map(([key, ballot]) => {
    const [[form, tag, features], [lemma, count]] = [key.split('\t'), winner(ballot)];
    const word = { form, tag, features };
    const edit = JSON.stringify(editBetween(form, lemma));
    return { word, lemma, count, edit, contexts: contextsOf(word) };
  });

  const rules = new Map<number, Edit>();
  type Type = (typeof types)[number];
  /** Keeps a context's favourite edit only where the rules so far give another lemma. */
  const learn = (contextOf: (type: Type) => number | undefined, byCount: boolean) => {
    const ballots = new Map<number, Map<string, number>>();
    for (const type of types) {
      const context = contextOf(type);
      if (context !== undefined) vote(ballots, context, type.edit, byCount ? type.count : 1);
    }
    for (const type of types) {
      const context = contextOf(type);
      if (context === undefined || lemmaBy(type.word, (key) => rules.get(key)) === type.lemma)
        continue;
      const [edit, votes] = winner(ballots.get(context)!);
      if (edit === type.edit && (byCount || votes > 1))
        rules.set(context, JSON.parse(edit) as Edit);
    }
  };
  const levels = types.reduce((most, { contexts }) => Math.max(most, contexts.length - 2), 0);
  for (let level = 0; level < levels; level++) {
    learn(({ contexts }) => (level < contexts.length - 2 ? contexts[level] : undefined), false);
  }
  for (const fromEnd of [-2, -1]) learn(({ contexts }) => contexts.at(fromEnd), true);

  const texts = [...rules.values()].map((edit) => JSON.stringify(edit));
  const numbers = new Map([...new Set(texts)].map((text, i) => [text, i]));
  return {
    edits: [...numbers.keys()].map((text) => JSON.parse(text) as Edit),
    rules: Int32Array.from([...rules.keys(), ...texts.map((text) => numbers.get(text)!)]),
  };
}
