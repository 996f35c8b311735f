import type { WordClass } from '../../languages/categories.js';
import type { Language } from '../../languages/contract.js';
import type { WarningHandler } from '../base/errors.js';
import type { View, ViewToken } from '../document/setting.js';
import type { AdaptedDocument, Word } from './adapted.js';
import { demoteFunctionWords, joinNames, promoteCopulas } from './content-heads.js';
import { findConjuncts, flattenCoordination } from './coordination.js';
import { childrenOf, NO_HEAD, type Draft } from './draft.js';
import { formsOf, lowerCase, type FormEntry } from './forms.js';
import { markNames, markSemanticRoles } from './layers.js';
import { memoise } from './memo.js';
import { readPronouns } from './pronouns.js';
import { markQuotes } from './quotes.js';
import { repairTrees } from './repair-tree.js';
import { assignRoles } from './roles.js';
import { relationReaderFor, tagReaderFor, type RelationReader } from './schemes.js';
import { morphologyOf, type Morphology } from './traits.js';
import { readDeterminers, readVocabulary } from './vocabulary.js';

const UNTAGGED = morphologyOf([]);
const LABELS_IN_WARNING = 5;
const lowerLemma = memoise(lowerCase);

/** Turns a document in any scheme of its language into the representation that all share. */
export function adapt(view: View, language: Language, onWarning?: WarningHandler): AdaptedDocument {
  const relations = relationReaderFor(view, language);
  const unknown = new Set<string>();
  const draft = readWords(view, language, relations, unknown);
  if (unknown.size > 0) {
    const examples = [...unknown].slice(0, LABELS_IN_WARNING).join(', ');
    onWarning?.({
      code: 'UNKNOWN_TAGS',
      message: `document ${view.id} has tags or relations that are not known for ${language.name} (${examples}); the result may be worse`,
    });
  }

  repairTrees(draft);
  if (relations.scheme.unmarkedConjuncts) findConjuncts(draft);
  demoteFunctionWords(draft);
  promoteCopulas(draft);
  joinNames(draft);
  flattenCoordination(draft);
  assignRoles(draft);

  const { words, sentences } = draft;
  const document = { id: view.id, language, words, sentences, children: childrenOf(words) };
  readDeterminers(draft);
  readVocabulary(document, draft);
  readPronouns(document, draft);
  markQuotes(draft);
  return document;
}

function readWords(
  view: View,
  language: Language,
  relations: RelationReader,
  unknown: Set<string>,
): Draft {
  const tags = tagReaderFor(view, language);
  const forms = formsOf(language);
  const draft: Draft = { language, words: [], sentences: [], links: [], tagged: [], entries: [] };
  const { words } = draft;
  for (const { tokens, speaker } of view.sentences) {
    const first = words.length;
    for (const token of tokens) {
      const entry = forms.entry(token.form);
      const readFeatures = tags.read(token.tag ?? '');
      const link = relations.read(token.relation ?? '');
      if (!readFeatures) unknown.add(token.tag ?? '');
      if (!link) unknown.add(token.relation ?? '');
      const tagged = readFeatures ? readFeatures(token.features ?? '') : UNTAGGED;
      const word = newWord(token, entry, tagged, draft.sentences.length);
      if (!readFeatures || word.tag === '') word.wordClass = guessClass(token, entry, language);
      const { head = -1 } = token;
      if (head === 0) word.parent = -1;
      else if (head >= 1 && head <= tokens.length && first + head - 1 !== words.length) {
        word.parent = first + Math.trunc(head) - 1;
      }
      words.push(word);
      draft.links.push(link ?? 'dependent');
      draft.tagged.push(tagged);
      draft.entries.push(entry);
    }
    draft.sentences.push({ first, last: words.length - 1, speaker });
    if (tokens.length === 0) continue;
    markNames(tokens, words, first);
    markSemanticRoles(tokens, words, first);
  }
  return draft;
}

/** The class of a word whose tag is missing or unknown. */
function guessClass(token: ViewToken, entry: FormEntry, language: Language): WordClass {
  if (token.empty) return language.dropsSubjects ? 'pronoun' : 'other';
  if (entry.punctuation) return 'punctuation';
  if (entry.determiner) return 'determiner';
  if (entry.readings) return 'pronoun';
  if (language.commonWords.has(entry.lower)) return 'other';
  return entry.capitalised ? 'name' : 'other';
}

function newWord(token: ViewToken, entry: FormEntry, tagged: Morphology, sentence: number): Word {
  const { lemma, form } = token;
  return {
    form,
    lower: entry.lower,
    lemma:
      lemma === undefined || lemma === form || lemma === entry.lower
        ? entry.lower
        : lowerLemma(lemma),
    tag: token.tag ?? '',
    features: token.features ?? '',
    relation: token.relation ?? '',
    sentence,
    empty: token.empty,
    wordClass: tagged.wordClass,
    gender: tagged.gender,
    number: tagged.number,
    person: tagged.person,
    grammaticalCase: tagged.grammaticalCase,
    verbForm: tagged.verbForm,
    parent: NO_HEAD,
    role: 'other',
    semanticRole: '',
    name: undefined,
    pronoun: undefined,
    clitic: undefined,
    definiteness: 'none',
    expletive: false,
    personGender: undefined,
    title: false,
    speechVerb: false,
    copula: false,
    quote: -1,
  };
}
