import { once } from 'node:events';
import { located, type Warning } from '../base/errors.js';

/** Writes a result to stdout, waiting while the reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Writes a line of progress or advice to stderr. */
export function note(message: string): void {
  process.stderr.write(`${message}\n`);
}

const SHOWN_PER_CODE = 3;
const warningCounts = new Map<string, number>();
const shownWarnings = new Set<string>();

/** Shows the first few distinct warnings of each kind and counts the rest. */
export function warn(warning: Warning): void {
  const text = located(warning.message, warning);
  if (shownWarnings.has(text)) return;
  const count = (warningCounts.get(warning.code) ?? 0) + 1;
  warningCounts.set(warning.code, count);
  if (count > SHOWN_PER_CODE) return;
  shownWarnings.add(text);
  note(`warning: ${text}`);
}

export function summariseWarnings(): void {
  for (const [code, count] of warningCounts) {
    if (count > SHOWN_PER_CODE) note(`warning: ${count - SHOWN_PER_CODE} more of kind ${code}`);
  }
}
