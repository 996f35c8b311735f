// Preloaded into a process: every way to the network is reported on stderr and refused.
/* global process */
const { writeSync } = process.getBuiltinModule('node:fs');
const { Socket, Server } = process.getBuiltinModule('node:net');
const dgram = process.getBuiltinModule('node:dgram');
const dns = process.getBuiltinModule('node:dns');

for (const [owner, name] of [
  [Socket.prototype, 'connect'],
  [Server.prototype, 'listen'],
  [dgram.Socket.prototype, 'bind'],
  [dns, 'lookup'],
  [dns.promises, 'lookup'],
  [globalThis, 'fetch'],
]) {
  owner[name] = () => {
    writeSync(2, `network use: ${name}\n`);
    throw new Error('the network is forbidden');
  };
}
