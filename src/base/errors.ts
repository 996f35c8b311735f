/** Stable codes that programs may test. */
export type ErrorCode =
  | 'BAD_INPUT'
  | 'BAD_MODEL'
  | 'BAD_OPTION'
  | 'DOWNLOAD'
  | 'FILE'
  | 'LIMIT'
  | 'MISMATCH'
  | 'QUEUE'
  | 'UNSUPPORTED_LANGUAGE';

export interface Location {
  file?: string;
  line?: number;
}

export function located(message: string, { file, line }: Location = {}): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** A fault in the input, the options or a model, as opposed to a bug. */
export class CorefError extends Error {
  override readonly name = 'CorefError';
  readonly file?: string;
  readonly line?: number;

  constructor(
    readonly code: ErrorCode,
    /** The message without its location. */
    readonly reason: string,
    location: Location = {},
  ) {
    super(located(reason, location));
    this.file = location.file;
    this.line = location.line;
  }
}

export interface Warning extends Location {
  /** Warnings of one kind share a code, so that a caller can gather them into one. */
  code: string;
  message: string;
}

export type WarningHandler = (warning: Warning) => void;
