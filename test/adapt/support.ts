import { findLanguage } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import { viewOf } from '../../src/document/setting.js';

/** A document from sentences of `form/tag/head/relation/features/lemma/name`; parts may be left out. */
export function documentOf(...sentences: string[]) {
  const token = (text: string) => {
    const [form, tag, head, relation, features, lemma, namedEntity] = text
      .split('/')
      .map((part) => part || undefined);
    const predicted = {
      tag,
      head: head === undefined ? undefined : Number(head),
      relation,
      features,
      lemma,
      namedEntity,
    };
    return { form: form ?? '', empty: form === '_', predicted };
  };
  return {
    id: 'test',
    sentences: sentences.map((sentence) => ({ tokens: sentence.trim().split(/\s+/).map(token) })),
    entities: [],
  };
}

export function adapted(code: string, ...sentences: string[]) {
  return adapt(viewOf(documentOf(...sentences), 'closed-regular'), findLanguage(code));
}

export function wordOf(code: string, sentence: string, form: string) {
  const word = adapted(code, sentence).words.find((candidate) => candidate.form === form);
  if (!word) throw new Error(`no "${form}" in ${sentence}`);
  return word;
}

/** Each word as `form:role>parent`. */
export function treeOf(code: string, sentence: string) {
  const { words } = adapted(code, sentence);
  return words
    .map(({ form, role, parent }) => (parent < 0 ? form : `${form}:${role}>${words[parent].form}`))
    .join(' ');
}

export function describePronoun(pronoun) {
  if (!pronoun) return 'none';
  const { kind, person, genders, number, polite } = pronoun;
  return [kind, person, ...genders, number === 'unknown' ? '' : number, polite ? 'polite' : '']
    .filter(Boolean)
    .join(' ');
}
