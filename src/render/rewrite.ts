import type { Pronoun } from '../../languages/categories.js';
import type { AdaptedDocument } from '../adapt/adapted.js';
import { finiteVerbOf } from '../adapt/clauses.js';
import type { Document, Mention } from '../document/document.js';
import { layoutOf } from './layout.js';
import { describedMentions, type DescribedMention } from './representative.js';
import { cliticEdits, encliticEdits, subjectEdits } from './rewrite/clitics.js';
import type { Edit, Scene } from './rewrite/edit.js';
import { labelOf, type Label } from './rewrite/label.js';
import { possessiveEdits } from './rewrite/possessives.js';
import { fullPronounEdits } from './rewrite/pronouns.js';

const LEAST_CONFIDENCE = 0.6;

/** A verb would not agree with "the company" in the place of "they". */
function agrees({ person, number }: Pick<Pronoun, 'person' | 'number'>, label: Label): boolean {
  return (
    person === 3 && (number === 'unknown' || (number === 'plural') === (label.number === 'plural'))
  );
}

function editsFor(scene: Scene, { first, last, type }: DescribedMention, label: Label): Edit[] {
  const { adapted, rules } = scene;
  const word = adapted.words[last];
  if (type === 'zero') {
    const subject = word.pronoun ?? adapted.words[finiteVerbOf(adapted, last)];
    return agrees(subject, label) ? subjectEdits(scene, last, label) : [];
  }
  if (first !== last || word.expletive) return [];
  if (word.clitic && type === 'pronoun')
    return agrees(word.clitic, label) ? encliticEdits(scene, last, label) : [];
  if (!word.pronoun || !agrees(word.pronoun, label)) return [];
  if (word.pronoun.kind === 'possessive') return possessiveEdits(scene, last, label);
  if (word.pronoun.kind !== 'personal') return [];
  return (rules.clitics?.forms.has(word.lower) ? cliticEdits : fullPronounEdits)(
    scene,
    last,
    label,
  );
}

/** The edits for each pronoun that confident links tie to a name or a noun phrase. */
function* proposals(scene: Scene, mentions: DescribedMention[]): Generator<Edit[]> {
  const label = labelOf(mentions, scene.adapted, scene.layout);
  if (!label) return;
  const trusted = new Set<Mention | undefined>();
  let coveredTo = -1;
  for (const mention of mentions) {
    const { source, type, antecedent, confidence = 1 } = mention;
    if (type === 'name' || type === 'nominal') {
      trusted.add(source);
      coveredTo = Math.max(coveredTo, mention.last);
    } else if (
      confidence >= LEAST_CONFIDENCE &&
      (antecedent ? trusted.has(antecedent) : trusted.size > 0)
    ) {
      trusted.add(source);
      // "the man who lost his hat" must not come to contain itself.
      if (mention.first > coveredTo) yield editsFor(scene, mention, label);
    }
  }
}

function apply(text: string, edits: Edit[]): string {
  const pieces: string[] = [];
  let written = 0;
  let lowers = false;
  const add = (piece: string): void => {
    if (piece === '') return;
    pieces.push(lowers ? piece[0].toLowerCase() + piece.slice(1) : piece);
    lowers = false;
  };
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    add(text.slice(written, edit.start));
    add(edit.text);
    lowers = edit.lowersNext === true;
    written = edit.end;
  }
  add(text.slice(written));
  return pieces.join('');
}

/** The document's text, with third-person pronouns replaced by what they refer to. */
export function rewriteText(document: Document, adapted: AdaptedDocument): string {
  const { rewriting: rules, dropsSubjects } = adapted.language;
  const layout = layoutOf(document, dropsSubjects);
  if (!rules) return layout.text;
  const scene = { adapted, layout, rules };
  const accepted: Edit[] = [];
  // Cell 2i is the point before character i, and cell 2i + 1 is that character.
  const taken = new Uint8Array(2 * layout.text.length + 1);
  const cells = ({ start, end }: Edit): Uint8Array =>
    start === end
      ? taken.subarray(2 * start, 2 * start + 1)
      : taken.subarray(2 * start + 1, 2 * end);
  for (const entity of document.entities) {
    for (const edits of proposals(scene, describedMentions(entity, adapted))) {
      if (edits.some((edit) => cells(edit).includes(1))) continue;
      for (const edit of edits) cells(edit).fill(1);
      accepted.push(...edits);
    }
  }
  return apply(layout.text, accepted);
}
