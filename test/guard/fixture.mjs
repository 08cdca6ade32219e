import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export function makePolicy(home, overrides = {}) {
  const workdir = `${home}/code/app`;
  return {
    workdir,
    home,
    tempDirs: ['/tmp'],
    stateDir: `${home}/.local/state/donegate`,
    ownDirs: [`${home}/.config/donegate`, `${home}/plugin`],
    hiddenPaths: [`${home}/holdout`],
    frozenPaths: [`${workdir}/specs/SPEC.md`],
    hostSettings: ['.claude/settings*.json', '.codex/config.toml'],
    hostPrograms: ['claude', 'codex', '@anthropic-ai/claude-code', '@openai/codex'],
    writableDirs: [`${home}/.claude/plans`, `${home}/.claude/projects/*/memory/**`],
    deny: [],
    lifted: [],
    stateOnly: false,
    ...overrides,
  };
}

/** A real home folder that holds the working directory, with these files in that. */
export function makeHome(files = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'guard-')));
  onTestFinished(() => rmSync(home, { recursive: true }));
  mkdirSync(join(home, 'code/app'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(home, 'code/app', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return home;
}
