import process from 'node:process';
import { URL } from 'node:url';
import { startWorker } from '../../dist/src/queue/worker.js';

await startWorker({
  url: process.argv[2],
  dir: '.',
  threadModule: new URL('./toy-thread.mjs', import.meta.url),
  jobs: 1,
  lockMs: 1500,
  onProgress: (message) => process.stderr.write(`${message}\n`),
});
