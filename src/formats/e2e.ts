import { compareSpans, type Document, type Entity, type Sentence } from '../document/document.js';
import { quote, type Context } from './context.js';
import { countTokens } from './count.js';
import { MentionCollector } from './mentions.js';
import { readRecords, recordId, type JsonRecord } from './records.js';
import type { Source, SourceDocument } from './source.js';

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isWords = (value: unknown): value is string[] =>
  isList(value) && value.every((word) => typeof word === 'string');

function readSentences({ fields, line }: JsonRecord, context: Context): Sentence[] {
  const { sentences, speakers } = fields;
  if ('subtoken_map' in fields) {
    throw context.error(
      '"sentences" holds word pieces ("subtoken_map"), but words are needed',
      line,
    );
  }
  if (!isList(sentences) || !sentences.every(isWords)) {
    throw context.error('the record needs "sentences", a list of lists of words', line);
  }
  return sentences.flatMap((words, i) => {
    context.limit('sentence', words.length, line);
    const ofWords = isList(speakers) ? speakers[i] : undefined;
    const name = isList(ofWords) ? ofWords[0] : ofWords;
    const speaker = typeof name === 'string' && !/^[-_]?$/.test(name) ? name : undefined;
    const tokens = words.map((form) => (form === '_' ? { form, empty: true } : { form }));
    return tokens.length > 0 ? { tokens, speaker, line } : [];
  });
}

function readClusters(
  { fields, line }: JsonRecord,
  tokenCount: number,
  context: Context,
): Entity[] {
  const clusters = fields.predicted_clusters ?? fields.clusters ?? [];
  if (fields.predicted_clusters && isList(fields.clusters) && fields.clusters.length > 0) {
    context.warn('predicted-clusters', 'read "predicted_clusters" and not "clusters"', line);
  }
  if (!isList(clusters) || !clusters.every(isList)) {
    throw context.error('"clusters" must be a list of lists of [first, last] spans', line);
  }
  const mentions = new MentionCollector(context);
  clusters.forEach((cluster, index) => {
    for (const span of cluster) {
      const isPair = isList(span) && span.length === 2 && span.every(Number.isInteger);
      const [first, last] = isPair ? (span as number[]) : [-1, -1];
      if (first >= 0 && first <= last && last < tokenCount) {
        mentions.add(String(index + 1), { first, last }, line);
      } else {
        const shown = quote(JSON.stringify(span));
        context.fault(`${shown} is not a [first, last] span of the ${tokenCount} tokens`, line);
      }
    }
  });
  return mentions.finish();
}

export function readE2e(context: Context): SourceDocument[] {
  return readRecords(context).map((record, index) => {
    const { fields, line, text } = record;
    const sentences = readSentences(record, context);
    const tokenCount = countTokens(sentences);
    context.limit('tokens', tokenCount, line);
    const entities = context.readsEntities ? readClusters(record, tokenCount, context) : [];
    const id = recordId(fields.doc_key ?? fields.id, line, index);
    const source = { text, cuts: [] };
    return { id, sentences, entities, file: context.file, line, format: 'e2e', source };
  });
}

export function writeE2e({ id, sentences, entities }: Document, source?: Source): string {
  const fields = source
    ? (JSON.parse(source.text) as Record<string, unknown>)
    : {
        doc_key: id,
        sentences: sentences.map(({ tokens }) => tokens.map((t) => (t.empty ? '_' : t.form))),
        speakers: sentences.map(({ tokens, speaker }) => tokens.map(() => speaker ?? '-')),
      };
  const clusters = entities.map(({ mentions }) =>
    mentions.toSorted(compareSpans).map(({ first, last }) => [first, last]),
  );
  // Whichever field the reader would take.
  const name = 'predicted_clusters' in fields ? 'predicted_clusters' : 'clusters';
  return `${JSON.stringify({ ...fields, [name]: clusters })}\n`;
}
