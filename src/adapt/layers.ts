import type { EntityType } from '../../languages/categories.js';
import { ENTITY_LABELS } from '../../languages/shared/entity-types.js';
import type { ViewToken } from '../document/setting.js';
import type { Word } from './adapted.js';
import { memoise } from './memo.js';

interface NameCell {
  opened: number;
  closed: number;
  /** Of the first label, which is the outermost. */
  type: EntityType;
  /** A cell without brackets that starts a name even after one of its type, as `B-PER` does. */
  begins: boolean;
}

const readNameCell = memoise((cell): NameCell => {
  const label = /^\(?(?:[bi]-)?([^()|*]*)/.exec(cell.toLowerCase())?.[1] ?? '';
  const known = Object.hasOwn(ENTITY_LABELS, label) ? ENTITY_LABELS[label] : 'other';
  return {
    opened: cell.split('(').length - 1,
    closed: cell.split(')').length - 1,
    type: label === 'o' || label === '-' || label === '' ? 'none' : known,
    begins: cell.startsWith('B-'),
  };
});

/** Marks a sentence's outermost named entities. One that is never closed ends with the sentence. */
export function markNames(tokens: ViewToken[], words: Word[], first: number): void {
  let name: Word['name'];
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const text = tokens[index].namedEntity;
    if (text === undefined && depth === 0) continue;
    const at = first + index;
    if (text !== undefined) {
      const { opened, closed, type, begins } = readNameCell(text);
      if (depth === 0) {
        if (type === 'none' || (opened === 0 && closed > 0)) continue;
        const continues = opened === 0 && !begins && name?.last === at - 1 && name.type === type;
        if (!continues) name = { first: at, last: at, type };
      }
      depth = Math.max(0, depth + opened - closed);
    }
    if (name) name.last = at;
    words[at].name = name;
  }
}

/** Gives each word of a sentence its role for the nearest predicate that has one for it. */
export function markSemanticRoles(tokens: ViewToken[], words: Word[], first: number): void {
  if (!tokens[0].roles?.length) return;
  const predicates = tokens.flatMap((token, index) =>
    token.predicate === undefined ? [] : [index],
  );
  tokens.forEach(({ roles = [] }, index) => {
    let nearest = Infinity;
    roles.forEach((role, column) => {
      const distance = Math.abs((predicates[column] ?? tokens.length) - index);
      if (role === '_' || role === '-' || distance >= nearest) return;
      nearest = distance;
      words[first + index].semanticRole = role.toLowerCase();
    });
  });
}
