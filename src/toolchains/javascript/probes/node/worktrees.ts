// The worktrees of other runs, and of the hosts, lie inside the project, where a runner that walks it would find their
// tests too.
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';

let found: string[] | undefined;

export function findWorktrees(): string[] {
  const root = process.env.DONEGATE_ROOT;
  if (!root || found) return found ?? [];
  const records = join(root, '.git', 'worktrees');
  const linked = (fs.existsSync(records) ? fs.readdirSync(records) : [])
    .map((name) => join(records, name, 'gitdir'))
    .filter((file) => fs.existsSync(file))
    .map((file) => dirname(resolve(dirname(file), fs.readFileSync(file, 'utf8').trim())));
  found = [join(root, '.donegate', '.worktrees'), ...linked].filter(
    (folder) => folder.startsWith(`${root}/`) && fs.existsSync(folder),
  );
  return found;
}

/** Makes the folders look empty. */
export function hideWorktrees(): void {
  const hidden = findWorktrees();
  if (hidden.length === 0) return;
  const isHidden = (path: unknown): boolean => typeof path === 'string' && hidden.includes(resolve(path));
  const answers: [owner: object, name: string, answer: (args: unknown[]) => unknown][] = [
    [fs, 'readdirSync', () => []],
    [fs, 'readdir', (args) => process.nextTick(args.at(-1) as () => void, null, [])],
    [fs.promises, 'readdir', async () => []],
  ];
  for (const [owner, name, answer] of answers) {
    const list = Reflect.get(owner, name);
    Reflect.set(owner, name, (...args: unknown[]) => (isHidden(args[0]) ? answer(args) : list.apply(owner, args)));
  }
}
