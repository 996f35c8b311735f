// Preloaded into a measured process: writes its peak memory, in kilobytes, to descriptor 3.
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

function peakKilobytes(): number {
  // On Linux, maxRSS starts from the parent's size.
  const peak = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'));
  return peak ? Number(peak[1]) : process.resourceUsage().maxRSS;
}

if (isMainThread) process.on('exit', () => writeSync(3, String(peakKilobytes())));
