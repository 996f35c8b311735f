// Rebuilds the bundled lexicons: node dist/scripts/build-lexicons.js DIR [LANG...]
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildLexicon } from '../src/lexicon/build.js';
import { bundledLexiconPath } from '../src/lexicon/lexicon.js';

const [dir, ...named] = process.argv.slice(2);
if (!dir) {
  console.error('usage: build-lexicons.js DIR [LANG...]');
  process.exit(2);
}
const present = (await readdir(dir)).flatMap((name) => /^(\w+)\.vec(\.gz)?$/.exec(name)?.[1] ?? []);
for (const code of named.length ? named : present) {
  const bytes = await buildLexicon(dir, { code });
  const file = bundledLexiconPath(code);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
  console.log(`${file}: ${bytes.length} bytes`);
}
