import { CorefError } from '../base/errors.js';
import { limitError, limitOf, type Limit } from './limits.js';
import type { Chunk, ReadOptions } from './source.js';

const MOST_FAULTS = 100;

/** The state of parsing one chunk: where it came from, and what is wrong with it. */
export class Context {
  readonly faults: CorefError[] = [];
  readonly file?: string;
  readonly readsEntities: boolean;

  constructor(
    readonly chunk: Chunk,
    private readonly options: ReadOptions,
  ) {
    this.file = chunk.file;
    this.readsEntities = options.entities !== false;
  }

  error(reason: string, line: number): CorefError {
    return new CorefError('BAD_INPUT', reason, { file: this.file, line });
  }

  /** Records a fault and lets parsing go on, so that one run can list them all. */
  fault(reason: string, line: number): void {
    if (!this.options.onError) throw this.error(reason, line);
    if (this.faults.length === MOST_FAULTS) {
      throw this.error('too many faults; the rest of this document was not checked', line);
    }
    this.faults.push(this.error(reason, line));
  }

  warn(code: string, message: string, line: number): void {
    this.options.onWarning?.({ code, message, file: this.file, line });
  }

  limit(limit: Limit, size: number, line: number): void {
    if (size > limitOf(limit)) throw limitError(limit, { file: this.file, line });
  }
}

/** A piece of input, short and safe enough to show in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
