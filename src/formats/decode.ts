import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { fileError } from '../base/atomic.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import { countLines } from './strings.js';

const BLOCK_BYTES = 1 << 16;
const SNIFFED_BYTES = 512;

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

/** The same bytes, with a first block long enough to tell what they are. */
async function withHead(blocks: AsyncIterable<Buffer>): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const iterator = blocks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < SNIFFED_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* all(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, all()];
}

async function openBytes(path: string): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const stream =
    path === '-' ? process.stdin : createReadStream(path, { highWaterMark: BLOCK_BYTES });
  const [head, bytes] = await withHead(stream);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return [head, bytes];
  const { createGunzip } = await import('node:zlib');
  // The pipeline's errors surface where the result is read.
  return withHead(
    pipeline(Readable.from(bytes), createGunzip({ chunkSize: BLOCK_BYTES }), () => {}),
  );
}

function wideEncoding(head: Buffer): 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be' | undefined {
  const start = head.toString('hex', 0, 4);
  if (start === 'fffe0000') return 'utf-32le';
  if (start === '0000feff') return 'utf-32be';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // With no mark, Latin text in UTF-16 has a zero in every other byte.
  const sample = head.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  sample.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  const mostly = (side: number) =>
    zeros[side] > sample.length * 0.35 && zeros[1 - side] < sample.length * 0.02;
  return mostly(1) ? 'utf-16le' : mostly(0) ? 'utf-16be' : undefined;
}

/** Where a UTF-8 sequence that the block leaves unfinished begins; else the block's length. */
function wholeCharactersEnd(block: Buffer): number {
  for (let back = 1; back <= 3 && back <= block.length; back++) {
    const byte = block[block.length - back];
    if (byte < 0x80) break;
    if (byte < 0xc0) continue;
    const needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2;
    return needed > back ? block.length - back : block.length;
  }
  return block.length;
}

type Repair = (message: string, linesIntoBlock: number) => void;

/** Decodes line by line, because a corpus joined from several files can mix two encodings. */
async function decodeLegacy(block: Buffer, repair: Repair): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  const lines = block.toString('latin1').split('\n');
  const decodeLine = (line: string, index: number): string => {
    const bytes = Buffer.from(line, 'latin1');
    const asUtf8 = bytes.toString();
    if (isUtf8(bytes)) return asUtf8;
    const broken = asUtf8.split('\ufffd').length - 1;
    if (asUtf8.replace(/[\0-\x7f\ufffd]/g, '').length >= broken) {
      repair('has bytes that are not valid UTF-8; read as U+FFFD', index);
      return asUtf8;
    }
    repair('is not UTF-8; read as Windows-1252', index);
    return iconv.decode(bytes, 'windows-1252');
  };
  return lines.map(decodeLine).join('\n');
}

async function* decodeNarrow(bytes: AsyncIterable<Buffer>, repair: Repair): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  let sawUtf8 = false;
  for await (const next of bytes) {
    const joined = rest.length ? Buffer.concat([rest, next]) : next;
    const block = joined.subarray(0, wholeCharactersEnd(joined));
    rest = joined.subarray(block.length);
    if (isUtf8(block)) {
      const text = block.toString();
      sawUtf8 ||= text.length < block.length;
      yield text;
    } else yield await decodeLegacy(block, repair);
  }
  if (rest.length === 0) return;
  if (sawUtf8) repair('ends in the middle of a character', 0);
  yield sawUtf8 ? '\ufffd' : await decodeLegacy(rest, repair);
}

async function* decodeWide(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const { default: iconv } = await import('iconv-lite');
  const decoder = iconv.getDecoder(encoding);
  for await (const block of bytes) yield decoder.write(block);
  yield decoder.end() ?? '';
}

function looksBinary(start: string): boolean {
  // eslint-disable-next-line no-control-regex
  const controls = start.slice(0, 4096).match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return start.startsWith('%PDF-') || controls > 2 + Math.min(start.length, 4096) / 50;
}

/** The text of a file or of standard input, in pieces, unzipped and decoded. */
export async function* readText(path: string, onWarning?: WarningHandler): AsyncGenerator<string> {
  const file = nameOf(path);
  let line = 1;
  const repairs = new Map<string, number>();
  const reported = new Set<string>();
  const repair: Repair = (message, offset) => {
    if (!repairs.has(message)) repairs.set(message, line + offset);
  };
  try {
    const [head, bytes] = await openBytes(path);
    const encoding = wideEncoding(head);
    let isFirst = true;
    for await (const text of encoding ? decodeWide(bytes, encoding) : decodeNarrow(bytes, repair)) {
      const zero = text.indexOf('\0');
      if (zero >= 0 || (isFirst && looksBinary(text))) {
        const location = { file, line: line + countLines(text, zero) };
        throw new CorefError('BAD_INPUT', 'this is binary data, not text', location);
      }
      for (const [message, at] of repairs) {
        if (!reported.has(message)) {
          onWarning?.({ code: 'encoding', message: `the file ${message}`, file, line: at });
        }
        reported.add(message);
      }
      isFirst = false;
      line += countLines(text);
      yield text;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_'))
      throw fileError(error, file, 'read');
    throw new CorefError('BAD_INPUT', 'the gzip data is cut off or corrupt', { file, line });
  }
}
