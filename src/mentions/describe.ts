import type { Pronoun } from '../../languages/categories.js';
import type { AdaptedDocument } from '../adapt/adapted.js';
import { droppedSubjectOf } from '../adapt/clauses.js';
import type { MentionType, Span } from '../document/document.js';
import { headOf } from './heads.js';

export interface Description {
  head: number;
  type: MentionType;
  pronoun?: Pronoun;
}

function pronounType({ kind }: Pronoun): MentionType {
  return kind === 'possessive' || kind === 'relative' || kind === 'reflexive' ? kind : 'pronoun';
}

export function describeMention(document: AdaptedDocument, span: Span): Description {
  const head = headOf(document, span);
  const word = document.words[head];
  const { pronoun, clitic, wordClass } = word;
  if (word.empty) return { head, type: 'zero', pronoun };
  if (pronoun) return { head, type: pronounType(pronoun), pronoun };
  if ((wordClass === 'verb' || wordClass === 'auxiliary') && span.first === span.last) {
    if (clitic) return { head, type: 'pronoun', pronoun: clitic };
    if (document.language.dropsSubjects && word.verbForm === 'finite') {
      return { head, type: 'zero', pronoun: droppedSubjectOf(document, head) };
    }
  }
  if (wordClass === 'name') return { head, type: 'name' };
  if (wordClass === 'pronoun') return { head, type: 'pronoun' };
  return { head, type: wordClass === 'noun' ? 'nominal' : 'other' };
}
