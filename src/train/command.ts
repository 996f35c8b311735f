import { basename } from 'node:path';

type Flags = Record<string, string | number | readonly string[] | undefined>;

const PATH_FLAGS = ['data', 'train', 'devel', 'lexicon', 'base', 'annotator'];

/** One word of a shell command. */
export const quoted = (word: string): string =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The command for a card. Paths are cut to their last part, so a model is the same wherever it is made. */
export function trainingCommand(name: string, flags: Flags): string {
  const words = Object.entries(flags).flatMap(([flag, value]) => {
    const values = [value ?? []].flat().map(String);
    return values.length === 0
      ? []
      : [`--${flag}`, ...values.map((text) => (PATH_FLAGS.includes(flag) ? basename(text) : text))];
  });
  return ['coref', name, ...words].map(quoted).join(' ');
}
