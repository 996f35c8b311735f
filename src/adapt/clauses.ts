import type { Pronoun } from '../../languages/categories.js';
import type { AdaptedDocument } from './adapted.js';
import { gendersOf } from './traits.js';

type Tree = Pick<AdaptedDocument, 'words' | 'children' | 'language'>;

/** Questions about a clause look at no more dependents than this, so that time stays linear. */
const MOST_DEPENDENTS = 32;

/** The first dependent of a word that passes the test, or -1. */
export function findChild(
  tree: Tree,
  parent: number,
  test: (word: Tree['words'][number], at: number) => boolean,
): number {
  const children = tree.children[parent];
  const count = Math.min(children.length, MOST_DEPENDENTS);
  for (let index = 0; index < count; index++) {
    if (test(tree.words[children[index]], children[index])) return children[index];
  }
  return -1;
}

/** The word that agrees with a verb's subject: its finite auxiliary, or else the verb itself. */
export function finiteVerbOf(tree: Tree, verb: number): number {
  const auxiliary = findChild(
    tree,
    verb,
    (word) => word.role === 'auxiliary' && word.verbForm === 'finite',
  );
  return auxiliary < 0 ? verb : auxiliary;
}

/** What a clause says about its unspoken subject. `verb` is the main verb or one of its auxiliaries. */
export function droppedSubjectOf(tree: Tree, verb: number): Pronoun {
  const { words } = tree;
  const main = words[verb].role === 'auxiliary' ? words[verb].parent : verb;
  const { person, number } = words[finiteVerbOf(tree, main)];
  const predicate = findChild(
    tree,
    main,
    (word) =>
      word.role === 'predicate' &&
      (word.wordClass === 'adjective' || word.verbForm === 'participle'),
  );
  // After "have" a participle is masculine singular whatever the subject; after "be" it agrees.
  const agrees =
    words[main].verbForm === 'participle' &&
    predicate < 0 &&
    findChild(
      tree,
      main,
      (word) => word.role === 'auxiliary' && tree.language.copulas.has(word.lemma),
    ) >= 0;
  const gender = agrees ? words[main].gender : predicate < 0 ? 'unknown' : words[predicate].gender;
  return { kind: 'personal', person, genders: gendersOf(gender), number, polite: false };
}
