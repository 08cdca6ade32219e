import { judge } from './judge.ts';
import type { Policy } from './policy.ts';

/** The syntax and programs that agents use most. More would make the code cache slower to load. */
const EVERYDAY_COMMANDS = [
  'cd src && grep -rn "a" . | head -20 > /tmp/a 2>&1; ls *.md || npm test -- --run; find . -name a; sed -n 1p a',
  'git add a && git commit -m "$(cat <<\'EOF\'\na\nEOF\n)"; for f in a; do echo "$f"; done; git diff; git push',
];

/** Runs the code that most verdicts need, and touches no file. */
export function warmUp(): void {
  const policy: Policy = {
    workdir: '/dev/null/work',
    home: '/dev/null/home',
    tempDirs: ['/tmp'],
    stateDir: '/dev/null/state',
    ownDirs: [],
    hiddenPaths: ['/dev/null/hidden'],
    frozenPaths: [],
    hostSettings: ['settings'],
    hostPrograms: ['host'],
    writableDirs: [],
    deny: [],
    lifted: [],
    stateOnly: false,
  };
  for (const command of EVERYDAY_COMMANDS) judge({ kind: 'shell', command, cwd: '.' }, policy);
}
