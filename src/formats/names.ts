import type { Annotation } from '../document/document.js';

type Layers = (Annotation | undefined)[];

/**
 * Rewrites a sentence's unbracketed names in open-close notation. A name is a run of one label,
 * with or without the `B-` and `I-` prefixes.
 */
export function bracketNames(annotations: Layers): void {
  let open: string | undefined;
  annotations.forEach((annotation, i) => {
    const cell = annotation?.namedEntity;
    if (!annotation || cell === undefined || /[()]/.test(cell)) return;
    const label = cell.replace(/^[BIESLU]-/, '');
    if (cell === 'O' || cell === '*') {
      annotation.namedEntity = undefined;
      return;
    }
    const next = annotations[i + 1]?.namedEntity;
    const goesOn = next === label || next?.replace(/^[IEL]-/, '') === label;
    const text = `${open ? '' : '('}${label}${goesOn ? '' : ')'}`;
    annotation.namedEntity = text === label ? undefined : text;
    open = goesOn ? label : undefined;
  });
}

interface Name {
  label: string;
  first: number;
  last: number;
}

/** The outermost names of a sentence. */
export function outerNames(annotations: Layers): Name[] {
  const names: Name[] = [];
  let depth = 0;
  annotations.forEach((annotation, i) => {
    if (depth > 0) names[names.length - 1].last = i;
    for (const [bracket] of annotation?.namedEntity?.matchAll(/\([^()|]*|\)/g) ?? []) {
      if (bracket === ')') depth = Math.max(0, depth - 1);
      else if (depth++ === 0 && names.at(-1)?.last !== i) {
        names.push({ label: bracket.slice(1), first: i, last: i });
      }
    }
  });
  return names;
}

/** A sentence's outermost names as `B-PER` and `I-PER`. */
export function nameTags(annotations: Layers): (string | undefined)[] {
  const tags = new Array<string | undefined>(annotations.length).fill(undefined);
  for (const { label, first, last } of outerNames(annotations)) {
    tags.fill(`I-${label}`, first, last + 1)[first] = `B-${label}`;
  }
  return tags;
}
