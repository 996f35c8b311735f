import type { Context } from './context.js';

export interface JsonRecord {
  fields: Record<string, unknown>;
  line: number;
  /** The record as one line of JSON. */
  text: string;
}

/** Passes over comment lines and Markdown fences. */
export const RECORD_START = /^[ \t]*(?!#|\/\/|```)\S/m;

const DEEPEST = 100;

/** Deeper values would overflow the stack when they are written back. */
function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === DEEPEST || Object.values(value).some((each) => isTooDeep(each, depth + 1));
}

/** The chunk's JSON object, or each object of its array. */
export function readRecords(context: Context): JsonRecord[] {
  const { line } = context.chunk;
  const text = context.chunk.text.trim();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\p{Cc}+/gu, ' ');
    throw context.error(`not valid JSON: ${cause}`, line);
  }
  if (isTooDeep(value)) throw context.error(`the JSON is nested more than ${DEEPEST} deep`, line);
  return (Array.isArray(value) ? (value as unknown[]) : [value]).map((fields) => {
    if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
      throw context.error('expected a JSON object', line);
    }
    const isOneLine = fields === value && !text.includes('\n');
    const json = isOneLine ? text : JSON.stringify(fields);
    return { fields: fields as Record<string, unknown>, line, text: `${json}\n` };
  });
}

/** The record's own id, or else its line number, with its place if the line has several. */
export function recordId(value: unknown, line: number, index: number): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return index === 0 ? String(line) : `${line}.${index}`;
}
