// The real gate in front of a small server that counts its calls. Every number shown is read back from a file.
import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { keysDir } from '../system/ledger/places.ts';
import { publicKeyFile, readPublicKey } from '../system/signing/keys.ts';
import { print } from '../system/terminal.ts';
import { openChain } from './receipts/chain.ts';
import { verifyChain } from './receipts/verify.ts';
import { openUpstream, serve } from './serve.ts';

const SERVER = `
const fs = require('node:fs');
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') {
    fs.appendFileSync('calls', '.');
    fs.appendFileSync('notes.txt', params.arguments.note + '\\n');
  }
  const result = method === 'tools/call' ? { content: [{ type: 'text', text: 'note added' }] } : {};
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
`;

/** True if the server ran the call once where it was approved, and else never. */
async function playDemo(dir: string): Promise<boolean> {
  for (const file of ['calls', 'notes.txt']) writeFileSync(join(dir, file), '');
  const [input, output] = [new PassThrough(), new PassThrough()];
  const setup = {
    project: dir,
    server: 'demo',
    selection: { guards: ['add_note'], guardsWrites: false },
    selfAnsweringClients: [],
    writeReceipt: openChain(join(dir, 'receipts'), keysDir(dir)),
  };
  const server = await openUpstream({ command: process.execPath, args: ['-e', SERVER], env: {}, cwd: dir });
  const served = serve(setup, { input, output, interrupted: new Promise(() => {}) }, server);
  const lines = createInterface(output)[Symbol.asyncIterator]();
  const send = (message: object): boolean => input.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const exchange = async (message: object) => {
    send(message);
    return JSON.parse((await lines.next()).value);
  };
  const counts: number[] = [];
  const count = async (when: string): Promise<void> => {
    // Once this is answered, the server has dealt with all that reached it before.
    await exchange({ id: when, method: 'ping' });
    counts.push(readFileSync(join(dir, 'calls')).length);
    print(`▸ calls that the server has run ${when}: ${counts.at(-1)}\n`);
  };
  const listReceipts = (): string =>
    verifyChain(join(dir, 'receipts'), readPublicKey(publicKeyFile(keysDir(dir))))
      .map(({ decision, token }) => (token ? `${decision} (${token})` : decision))
      .join(', ');

  await exchange({ id: 1, method: 'initialize', params: { capabilities: { elicitation: {} } } });
  const params = { name: 'add_note', arguments: { note: 'buy milk' } };
  const prompt = await exchange({ id: 2, method: 'tools/call', params });
  print(
    `An agent calls add_note. The gate holds the call, and asks:\n\n${prompt.params.message.replace(/^/gm, '  │ ')}\n`,
  );
  await count('before approval');

  const approve = await confirm();
  const answer = { id: prompt.id, result: { action: 'accept', content: { approve } } };
  print(`The agent is told: ${(await exchange(answer)).result.content[0].text}`);
  await count(approve ? 'after approval' : 'after a no');

  print('A yes to that same prompt is now replayed.');
  send({ ...answer, result: { action: 'accept', content: { approve: true } } });
  await count('after the replay');
  print(`Signed receipts, verified: ${listReceipts()}\n`);

  appendFileSync(join(dir, 'notes.txt'), 'written around the gate\n');
  print('Now a plain write to the same file, as a shell command would make. Nobody is asked.');
  print(`notes.txt holds: ${JSON.stringify(readFileSync(join(dir, 'notes.txt'), 'utf8'))}`);
  print(`The receipts are as before: ${listReceipts()}`);
  await count('after that write');
  print('This is a gate and no sandbox: it controls the calls that go through it, and nothing else.');
  print('The demo says nothing about your project. For that, run donegate protect --status.');
  input.end();
  await served;
  return counts.every((calls, step) => calls === Number(approve && step > 0));
}

export async function demo(): Promise<number> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-demo-')));
  try {
    return (await playDemo(scratch)) ? 0 : 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) {
    print('There is no terminal to ask, so the demo itself says yes.');
    return true;
  }
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await new Promise<string>((resolve) => {
    terminal.once('close', () => resolve('')).question('Approve? [y/N] ', resolve);
  });
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
