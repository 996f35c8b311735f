import type { Language } from '../../languages/contract.js';
import {
  compareSpans,
  spanKey,
  tokensOf,
  type Document,
  type Mention,
  type Sentence,
  type Span,
} from '../document/document.js';
import { viewOf } from '../document/setting.js';
import { adapt } from './adapt.js';
import type { AdaptedDocument } from './adapted.js';
import { finiteVerbOf } from './clauses.js';

/** An underscore in an address is part of it. */
function piecesOf(form: string): string[] {
  const pieces = form.includes('://') || form.includes('@') ? [] : form.split('_').filter(Boolean);
  return pieces.length > 0 ? pieces : [form];
}

/** The new sentences, and where each old token went. An empty token gets an inverted span. */
function respell(document: Document): { sentences: Sentence[]; places: Span[] } {
  const places: Span[] = [];
  let count = 0;
  const sentences = document.sentences.map(({ tokens, speaker, line }): Sentence => {
    let contracted = 0;
    const forms = tokens.flatMap(({ form, empty, multiword }) => {
      const continues = !empty && contracted-- > 0;
      if (multiword) contracted = multiword.words - 1;
      const pieces = empty || continues ? [] : piecesOf(multiword?.form ?? form);
      places.push({ first: continues ? count - 1 : count, last: count + pieces.length - 1 });
      count += pieces.length;
      return pieces;
    });
    return { tokens: forms.map((form) => ({ form })), speaker, line };
  });
  return { sentences: sentences.filter(({ tokens }) => tokens.length > 0), places };
}

function move(mention: Mention, places: Span[], adapted: AdaptedDocument): Mention | undefined {
  const first = places[mention.first].first;
  const last = places[mention.last].last;
  const word = adapted.words[mention.first];
  if (first <= last) {
    // Of "la_seva", only "seva" refers to the owner.
    const isPossessive = mention.first === mention.last && word.pronoun?.kind === 'possessive';
    return { first: isPossessive ? last : first, last };
  }
  if (word.parent < 0) return undefined;
  const verb = finiteVerbOf(adapted, word.parent);
  const { verbForm, empty } = adapted.words[verb];
  if (verbForm !== 'finite' || empty) return undefined;
  return { first: places[verb].first, last: places[verb].first, type: 'zero' };
}

/**
 * Turns a treebank's tokens into those of ordinary text, with words only: multiword tokens are
 * split, contractions are whole, and a dropped subject's mention moves to its finite verb. Of
 * mentions that land on the same words, the first stays. Any other document is returned as it is.
 */
export function toNaturalText(document: Document, language: Language): Document {
  if (!language.dropsSubjects) return document;
  const isNatural = tokensOf(document).every(
    ({ form, empty, multiword }) => !empty && !multiword && piecesOf(form)[0] === form,
  );
  if (isNatural) return document;

  const adapted = adapt(viewOf(document, 'closed-gold'), language);
  const { sentences, places } = respell(document);
  const taken = new Set<number>();
  const entities = document.entities
    .map(({ id, mentions }) => ({
      id,
      mentions: mentions
        .flatMap((mention) => {
          const moved = move(mention, places, adapted);
          if (!moved || taken.has(spanKey(moved))) return [];
          taken.add(spanKey(moved));
          return [moved];
        })
        .sort(compareSpans),
    }))
    .filter(({ mentions }) => mentions.length > 0);
  return { id: document.id, sentences, entities, file: document.file, line: document.line };
}
