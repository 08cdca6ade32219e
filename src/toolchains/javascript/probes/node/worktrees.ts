// Other runs' worktrees lie inside the project, where a runner that walks it would find their tests too.
import fs from 'node:fs';
import { join, resolve } from 'node:path';

export function findWorktrees(): string | undefined {
  const folder = process.env.DONEGATE_ROOT && join(process.env.DONEGATE_ROOT, '.donegate', '.worktrees');
  return folder && fs.existsSync(folder) ? folder : undefined;
}

/** Makes the folder look empty. */
export function hideWorktrees(): void {
  const hidden = findWorktrees();
  if (!hidden) return;
  const isHidden = (path: unknown): boolean => typeof path === 'string' && resolve(path) === hidden;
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
