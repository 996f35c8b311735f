import escape from 'lodash/escape.js';
import sortedLastIndex from 'lodash/sortedLastIndex.js';
import { tokensOf, type Document, type Mention } from '../document/document.js';
import type { AlignedDocument } from '../score/score.js';
import { layoutOf, rangeOf } from './layout.js';
import { markedHtml, PAGE_TAIL, pageHead, type PageMark } from './page.js';

interface Side {
  name: 'key' | 'response';
  /** The document whose words are shown. */
  document: Document;
  entities: Mention[][];
  /** Each matched mention's entity on the other side. */
  twins: Map<Mention, number>;
}

/** The side's text, as one cell for each sentence. */
function cellsOf({ name, document, entities, twins }: Side): string[] {
  const layout = layoutOf(document);
  const [other, fault] = name === 'key' ? ['response', 'missed'] : ['key', 'spurious'];
  let count = 0;
  const sentences = document.sentences
    .map(({ tokens }) => ({
      first: count,
      last: (count += tokens.length) - 1,
      marks: [] as PageMark[],
    }))
    .filter(({ first, last }) => first <= last);
  const firsts = sentences.map(({ first }) => first);
  entities.forEach((mentions, index) => {
    // A response chain takes the colour of the key chain that it starts in.
    const firstTwin = mentions
      .map((mention) => twins.get(mention))
      .find((twin) => twin !== undefined);
    for (const mention of mentions) {
      const twin = twins.get(mention);
      sentences[sortedLastIndex(firsts, mention.first) - 1].marks.push({
        ...rangeOf(layout, mention),
        chain: `${name}${index}`,
        twin: twin === undefined ? undefined : `${other}${twin}`,
        number: mentions.length > 1 ? index + 1 : undefined,
        colour: name === 'key' ? index : (firstTwin ?? index),
        classes: [
          ...(mentions.length === 1 ? ['single'] : []),
          ...(twin === undefined ? ['unmatched'] : []),
        ],
        tooltip: twin === undefined ? fault : undefined,
      });
    }
  });
  return sentences.map((sentence) =>
    markedHtml(layout.text, sentence.marks, rangeOf(layout, sentence)),
  );
}

function entityIndexes(entities: Mention[][]): Map<Mention, number> {
  return new Map(
    entities.flatMap((mentions, index) => mentions.map((mention) => [mention, index] as const)),
  );
}

function sectionOf({ documents, key, response, alignment }: AlignedDocument): string {
  const [inKey, inResponse] = [entityIndexes(key), entityIndexes(response)];
  const pairs = [...alignment];
  const answer = documents.response;
  // An answer of two columns has no words of its own.
  const hasWords = answer !== undefined && tokensOf(answer).some(({ form }) => form !== '');
  let left = cellsOf({
    name: 'key',
    document: documents.key,
    entities: key,
    twins: new Map(pairs.map(([found, wanted]) => [wanted, inResponse.get(found) as number])),
  });
  let right = cellsOf({
    name: 'response',
    document: hasWords ? answer : documents.key,
    entities: response,
    twins: new Map(pairs.map(([found, wanted]) => [found, inKey.get(wanted) as number])),
  });
  if (left.length !== right.length) [left, right] = [[left.join('\n')], [right.join('\n')]];
  const rows = left.map(
    (cell, index) =>
      `<tr><td class="text">${cell}</td><td class="text">${right[index]}</td></tr>\n`,
  );
  return `<section>
<h2>${escape(documents.key.id)}</h2>
<table>
<tr><th>Key: ${inKey.size} mentions, ${inKey.size - pairs.length} missed</th><th>Response: ${inResponse.size} mentions, ${inResponse.size - pairs.length} spurious</th></tr>
${rows.join('')}</table>
</section>
`;
}

const LEGEND = `<p class="note">Point at a mention to light its chain, and the same mentions on the other side.
A dashed outline marks a mention that the other side lacks. Singletons are only underlined.</p>
`;

/** The pieces of a page that shows key and response side by side, under a plain-text summary. */
export function* comparisonPage(
  documents: Iterable<AlignedDocument>,
  summary = '',
): Generator<string> {
  yield pageHead('Key against response') + (summary && `<pre>${escape(summary)}</pre>\n`) + LEGEND;
  for (const document of documents) yield sectionOf(document);
  yield PAGE_TAIL;
}
