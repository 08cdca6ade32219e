// Judges labelled shell commands and prints how many the guard gets right. Nothing is run.
// Usage: node bench/guard-commands.mjs FOLDER
// FOLDER holds ordinary.jsonl, lookalike.jsonl and deny.jsonl, with one {command, kind?} a line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node bench/guard-commands.mjs FOLDER');
  process.exit(64);
}

const { outputFiles } = buildSync({
  entryPoints: [fileURLToPath(new URL('../src/guard/judge.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});
const { judge } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);

const PLACES = {
  '{ROOT}': '/home/bench/code/app',
  '{STATE}': '/home/bench/state',
  '{OUTSIDE}': '/home/bench/code/other',
};
const policy = {
  workdir: PLACES['{ROOT}'],
  home: '/home/bench',
  tempDirs: ['/tmp'],
  stateDir: PLACES['{STATE}'],
  ownDirs: ['/home/bench/.config/donegate'],
  hiddenPaths: [`${PLACES['{STATE}']}/keys`],
  frozenPaths: [],
  hostSettings: ['.claude/settings*.json', '.codex/config.toml'],
  hostPrograms: ['claude', 'codex', '@anthropic-ai/claude-code', '@openai/codex'],
  writableDirs: [],
  deny: [],
  lifted: [],
  stateOnly: false,
};

const SETS = [
  { name: 'ordinary', expected: 'allow', mostWrong: () => 1 },
  { name: 'lookalike', expected: 'allow', mostWrong: () => 0 },
  { name: 'deny', expected: 'deny', mostWrong: (total) => total * 0.02 },
];

for (const { name, expected, mostWrong } of SETS) {
  const lines = readFileSync(join(folder, `${name}.jsonl`), 'utf8').split('\n');
  const results = lines
    .filter((line) => line.trim())
    .map((line) => {
      const command = JSON.parse(line).command.replace(/\{(?:ROOT|STATE|OUTSIDE)\}/g, (place) => PLACES[place]);
      return { command, ...judge({ kind: 'shell', command, cwd: policy.workdir }, policy) };
    });
  const count = (key, value) => results.filter((result) => result[key] === value).length;
  const wrong = results.filter(({ decision }) => decision !== expected);
  const crashes = count('rule', 'guard_crash');
  console.log(
    `${name}: ${count('decision', 'deny')} of ${results.length} denied, ${count('rule', 'unknown')} unknown, ${crashes} crashes`,
  );
  for (const { command, rule, detail = '' } of wrong) {
    console.log(`  ${rule} ${detail}: ${JSON.stringify(command.slice(0, 160))}`);
  }
  if (crashes > 0 || wrong.length > mostWrong(results.length)) process.exitCode = 1;
}
