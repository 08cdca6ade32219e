// A route through the loss of the plugin, and on a disk that fails.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PLUGIN } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { GUARD, makeProject, NOTES } from './project.mjs';
import { textOf, tokenOf, YES } from './support.mjs';

const canMount = process.platform === 'linux' && !lacks('namespaces');

async function approveOne(client) {
  const prompt = await client.call('delete_all_notes');
  expect(prompt.method).toBe('elicitation/create');
  expect(textOf(await client.answer(prompt, YES))).toBe('ran delete_all_notes');
}

function protectWithCopy({ dir, cwd, env, setOwn }) {
  const copy = join(dir, 'plugin-1');
  for (const folder of ['bin', 'dist']) cpSync(join(PLUGIN, folder), join(copy, folder), { recursive: true });
  appendFileSync(join(copy, 'dist/approval.cjs'), '// An earlier version\n');
  setOwn({ notes: NOTES });
  expect(spawnSync(process.execPath, [join(copy, 'bin/donegate'), ...GUARD], { cwd, env }).status).toBe(0);
  return copy;
}

test('after an upgrade the server is still gated, and status says how to update the gate', async () => {
  const project = makeProject();
  const old = protectWithCopy(project);
  const client = await project.launch().greet();
  rmSync(old, { recursive: true });
  await approveOne(client);
  expect(project.status().routes).toMatchObject([{ state: 'active', isOutdated: true }]);
  project.must(['protect', 'notes']);
  await approveOne(await project.launch().greet());
  expect(project.status().routes).toMatchObject([{ state: 'active', isOutdated: false }]);
});

test('a route whose copy of the gate was changed starts nothing, until it is protected again', async () => {
  const project = makeProject();
  project.must([...GUARD, '--expires', '10m']);
  const { command } = project.own().notes;
  appendFileSync(join(command, '../dist/approval.cjs'), '// Changed\n');
  expect(spawnSync(command, { cwd: project.cwd, env: project.env, encoding: 'utf8' })).toMatchObject({
    status: 70,
    stderr: expect.stringContaining('copy of the approval gate was changed'),
  });
  expect(project.status().routes).toMatchObject([{ state: 'broken', detail: expect.stringContaining('was changed') }]);

  project.must(['protect', 'notes']);
  const client = await project.launch().greet();
  const prompt = await client.call('delete_all_notes');
  expect(prompt.params.message).toContain('within 10 minutes');
  expect(project.cli(['protect', '--pending']).stdout).toContain('within 10 minutes');
  await client.answer(prompt, YES);
  const { routes, publicKey } = project.status();
  project.must(['verify', routes[0].receipts, '--key', publicKey]);
});

test("with donegate gone the server is still gated, and the route's own copy undoes that", async () => {
  const project = makeProject();
  const { cwd, env, own } = project;
  rmSync(protectWithCopy(project), { recursive: true });
  await approveOne(await project.launch().greet());
  const copy = join(own().notes.command, '../dist/donegate.cjs');
  expect(spawnSync(process.execPath, [copy, 'unprotect', 'notes'], { cwd, env }).status).toBe(0);
  expect(own()).toEqual({ notes: NOTES });
});

/** A shell in a mount namespace holds the disk, and other processes reach it through that shell's root. */
async function mountDisk(dir) {
  mkdirSync(dir);
  const holder = spawn('unshare', ['-rm', 'sh'], { stdio: ['pipe', 'pipe', 'ignore'], env: { ...process.env, dir } });
  onTestFinished(() => holder.kill());
  const run = (script) => {
    holder.stdin.write(`${script}; echo\n`);
    return once(holder.stdout, 'data');
  };
  await run('mount -t tmpfs -o size=8m tmpfs "$dir"');
  return { path: `/proc/${holder.pid}/root${dir}`, run };
}

test.runIf(canMount).for([
  ['full', 'cat /dev/zero >"$dir/filler"', 'rm "$dir/filler"'],
  ['read-only', 'mount -o remount,bind,ro "$dir"', 'mount -o remount,bind,rw "$dir"'],
])('on a %s disk no guarded call runs, others do, and the route stays', async ([, harm, cure]) => {
  const project = makeProject();
  const disk = await mountDisk(join(project.dir, 'disk'));
  // Node would else resolve the route's bundles to a path outside that namespace.
  Object.assign(project.env, {
    DONEGATE_HOME: disk.path,
    NODE_OPTIONS: '--preserve-symlinks --preserve-symlinks-main',
  });
  project.must(GUARD);
  const client = await project.launch().greet();
  const prompt = await client.call('delete_all_notes');

  await disk.run(harm);
  expect(tokenOf(await client.answer(prompt, YES))).toBe('receipt_failed');
  expect(project.cli(['protect', 'notes', '--guard-writes']).status).not.toBe(0);
  const later = await project.launch().greet();
  expect(tokenOf(await later.call('delete_all_notes'))).toBe('receipt_failed');
  expect(textOf(await later.call('read_notes'))).toBe('ran read_notes');

  await disk.run(cure);
  client.send({ id: prompt.id, result: YES });
  await approveOne(client);
  expect(project.calls().map(({ name }) => name)).toEqual(['read_notes', 'delete_all_notes']);
  const { routes, publicKey } = project.status();
  project.must(['verify', routes[0].receipts, '--key', publicKey]);
});
