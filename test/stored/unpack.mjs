// Stored state names its own folder, in paths and in digests of paths. Unpacking moves it, and changes nothing else.
import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** Returns each project's verdict as the release gave it. */
export function unpack(archive, scratch) {
  execFileSync('tar', ['-xzof', archive], { cwd: scratch });
  const { root, verdicts } = JSON.parse(readFileSync(join(scratch, 'made.json'), 'utf8'));
  const namesUnder = (top) => [
    top,
    sha256(JSON.stringify([`${top}/route`])).slice(0, 12),
    ...Object.keys(verdicts).map((folder) => sha256(`${top}/${folder}/.git`).slice(0, 16)),
  ];
  const now = namesUnder(scratch);
  relocate(scratch, (text) => namesUnder(root).reduce((moved, old, at) => moved.replaceAll(old, now[at]), text));
  return verdicts;
}

function relocate(folder, move) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, move(entry.name));
    renameSync(join(folder, entry.name), path);
    if (entry.isDirectory()) relocate(path, move);
    else if (entry.isSymbolicLink()) {
      const target = move(readlinkSync(path));
      rmSync(path);
      symlinkSync(target, path);
    } else {
      const content = readFileSync(path);
      if (isUtf8(content) && move(String(content)) !== String(content)) writeFileSync(path, move(String(content)));
    }
  }
  if (readdirSync(folder).includes('ledger.jsonl')) rechain(folder);
}

/** By the rule in docs/formats.md. */
function rechain(runDir) {
  let hash = '';
  const lines = readFileSync(join(runDir, 'ledger.jsonl'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => {
      const body = line.slice(0, line.lastIndexOf(',"hash"'));
      hash = sha256(hash + body);
      return `${body},"hash":"${hash}"}`;
    });
  writeFileSync(join(runDir, 'ledger.jsonl'), `${lines.join('\n')}\n`);
  writeFileSync(join(runDir, 'head'), lines.at(-1));
}
