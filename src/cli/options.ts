// Options that several commands share.

export const OUTPUT_OPTION = {
  alias: 'o',
  type: 'string',
  requiresArg: true,
  describe: 'A file to write',
  defaultDescription: 'stdout',
} as const;

export const DETECTED_LANGUAGE_OPTION = {
  type: 'string',
  requiresArg: true,
  describe: 'The language',
  defaultDescription: 'detected',
} as const;
