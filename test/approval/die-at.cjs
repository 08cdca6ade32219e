// Preloaded into the proxy. From the first guarded call on, it counts the moments before and after each thing that the
// proxy does to the disk or sends to either side, and kills it at number $DIE_AT.
const fs = require('node:fs');
const { Socket } = require('node:net');

let moments = 0;
let isArmed = false;

function tick() {
  if (isArmed && ++moments === Number(process.env.DIE_AT)) process.kill(process.pid, 'SIGKILL');
}

function watch(owner, name) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (String(args[0]).includes('.draft-')) isArmed = true;
    tick();
    const result = original.apply(this, args);
    tick();
    return result;
  };
}

for (const name of ['writeFileSync', 'linkSync', 'renameSync']) watch(fs, name);
watch(Socket.prototype, 'write');
