import { stemOf } from './inputs.js';
import { UNNAMED, type Format, type SourceDocument } from './source.js';
import { cellOf } from './strings.js';

const MARKERS: Partial<Record<Format, (id: string) => [string, string]>> = {
  semeval: (id) => [`#begin document ${id}\n`, `#end document ${id}\n`],
  conll2012: (id) => [`#begin document (${id}); part 000\n`, '#end document\n'],
  conllu: (id) => [`# newdoc id = ${id}\n`, ''],
};

/**
 * Gives a document with no markers its file's name and markers, so that it stays apart from its
 * neighbours when several files are written as one.
 */
export function namedAfterFile(document: SourceDocument): SourceDocument {
  const { source, file, format } = document;
  const markers = MARKERS[format];
  if (!markers || !file || document.id !== UNNAMED) return document;
  if (/^[ \t]*#[ \t]*(begin document|newdoc)\b/m.test(source.text)) return document;
  const id = cellOf(stemOf(file));
  const [begin, end] = markers(id);
  const cuts = source.cuts.map((cut) => cut + begin.length);
  return { ...document, id, source: { ...source, text: begin + source.text + end, cuts } };
}
