import { CorefError, type Warning } from '../base/errors.js';
import {
  compareSpans,
  tokensOf,
  type Document,
  type Sentence,
  type Span,
} from '../document/document.js';
import { quote } from './context.js';
import { readDocuments } from './read.js';
import type { Side } from './sides.js';
import { UNNAMED, type Format } from './source.js';
import { CorpusStatistics } from './statistics.js';
import { detach } from './strings.js';

export interface Problem extends Warning {
  /** An error makes its document unreadable; a warning is something that the tools work around. */
  severity: 'error' | 'warning';
}

type Report = (code: string, message: string, line?: number) => void;

function hasCycle({ tokens }: Sentence, side: Side): boolean {
  const visitedFrom = new Int32Array(tokens.length + 1);
  for (let start = 1; start <= tokens.length; start++) {
    let at = start;
    for (; at > 0 && visitedFrom[at] === 0; at = tokens[at - 1][side]?.head ?? 0)
      visitedFrom[at] = start;
    if (at > 0 && visitedFrom[at] === start) return true;
  }
  return false;
}

function checkMentions(document: Document, report: Report): void {
  const sentenceOf = document.sentences.flatMap((sentence) => sentence.tokens.map(() => sentence));
  const mentions = document.entities.flatMap(({ id, mentions }) =>
    mentions.map((m) => ({ ...m, id })),
  );
  const open: Span[] = [];
  for (const mention of mentions.sort(compareSpans)) {
    const { first, last, id } = mention;
    const { line } = sentenceOf[first];
    const subject = `in this sentence, a mention of entity ${quote(id)}`;
    if (sentenceOf[first] !== sentenceOf[last])
      report('long-mention', `${subject} runs on into the next`, line);
    if (mention.parts) continue;
    while (open.length > 0 && open[open.length - 1].last < first) open.pop();
    if (open.length === 0 || last <= open[open.length - 1].last) open.push(mention);
    else report('crossing-mention', `${subject} overlaps another without nesting`, line);
  }
}

function checkDocument(document: Document, report: Report): void {
  if (tokensOf(document).length === 0 && !document.text?.trim()) {
    report('empty-document', `document ${quote(document.id)} is empty`, document.line);
  }
  for (const sentence of document.sentences) {
    for (const side of ['gold', 'predicted'] as const) {
      if (hasCycle(sentence, side))
        report('cycle', `this sentence's ${side} heads form a cycle`, sentence.line);
    }
  }
  checkMentions(document, report);
}

/** Reads files to their ends, reporting every problem; the statistics cover the readable documents. */
export async function validate(
  paths: readonly string[],
  onProblem: (problem: Problem) => void,
  from?: Format,
): Promise<CorpusStatistics> {
  const statistics = new CorpusStatistics();
  const ids = new Set<string>();
  const onWarning = (warning: Warning) => onProblem({ ...warning, severity: 'warning' });
  const onError = ({ code, reason, file, line }: CorefError) =>
    onProblem({ code, message: reason, file, line, severity: 'error' });
  for (const path of paths) {
    try {
      for await (const document of readDocuments(path, { from, onWarning, onError })) {
        const { id, file } = document;
        const report: Report = (code, message, line) => onWarning({ code, message, file, line });
        if (ids.has(id))
          report('repeated-id', `an earlier document also has the id ${quote(id)}`, document.line);
        if (id !== UNNAMED) ids.add(detach(id));
        checkDocument(document, report);
        statistics.add(document);
      }
    } catch (error) {
      if (!(error instanceof CorefError)) throw error;
      onError(error);
    }
  }
  return statistics;
}
