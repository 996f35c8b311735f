import { MessageChannel, type MessagePort } from 'node:worker_threads';

let closedPort: MessagePort | undefined;

/**
 * Frees the arrays' memory now, and leaves them empty. Left to the collector, each 64 MB of them
 * starts a full collection, which in training would keep a second core busy. Node 20 has no
 * ArrayBuffer.transfer, but a buffer that is sent to a closed port is dropped.
 */
export function release(arrays: readonly ArrayBufferView[]): void {
  if (arrays.length === 0) return;
  if (!closedPort) {
    closedPort = new MessageChannel().port1;
    closedPort.close();
  }
  closedPort.postMessage(
    null,
    arrays.map(({ buffer }) => buffer as ArrayBuffer),
  );
}
