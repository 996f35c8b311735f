import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileError } from '../base/atomic.js';

export function fingerprintOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

/** A hash of a file's bytes, or of the names and bytes of a folder's files that `includes` accepts. */
export async function hashContents(
  path: string,
  includes: (name: string) => boolean = () => true,
): Promise<string> {
  try {
    const hash = createHash('sha256');
    if ((await stat(path)).isDirectory()) {
      const names = (await readdir(path, { recursive: true })).map((name) =>
        name.replaceAll(sep, '/'),
      );
      for (const name of names.filter(includes).sort()) {
        const file = join(path, name);
        if ((await stat(file)).isFile()) hash.update(name).update(await hashContents(file));
      }
    } else {
      for await (const piece of createReadStream(path)) hash.update(piece as Buffer);
    }
    return hash.digest('hex');
  } catch (error) {
    throw fileError(error, path, 'read');
  }
}

/** Changes to these cannot change a stored result. */
const PRESENTATION = /^(cli|corpora|queue|render|batch\/report)\//;

/** A hash of the code that is running, so that an edit counts even when the version number stays. */
export async function codeVersion(): Promise<string> {
  const self = fileURLToPath(import.meta.url);
  const source = dirname(dirname(self));
  const matters = (name: string) => extname(name) === extname(self) && !PRESENTATION.test(name);
  const runtime = createRequire(self)('onnxruntime-node/package.json') as { version: string };
  return fingerprintOf([
    await hashContents(source, matters),
    await hashContents(join(source, '..', 'languages'), matters),
    runtime.version,
  ]);
}
