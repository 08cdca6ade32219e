// node bench/scale.mjs [FACTOR [PART]]: how the cost grows with files, records, runs, criteria and output.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../test/support/project.mjs';
import { bareNode, interleave, makeScratch, printRatio } from './measure.mjs';

const FACTOR = Number(process.argv[2] ?? 1);
const range = (count) => Array.from({ length: count }, (_, index) => index);
const fresh = (files = QUIZ) => makeProject(files, { scratch: makeScratch() });
const redStop = (project, chat) => ({
  before: (round) => project.write('answer.md', `${round + 100}\n`),
  run: () => chat.stop(),
});

/** git writes the files from a stream, several times as fast as Node would, and with no need to hash them again. */
function addFiles({ dir, env, sh }, count) {
  const rows = range(count).map(
    (index) => `M 644 inline src/${index % 500}/${index}.js\ndata <<.\nexport default ${index};\n.\n`,
  );
  const input = `commit refs/heads/many\ncommitter T <t@example.com> 0 +0000\ndata 0\nfrom HEAD^0\n${rows.join('')}`;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: dir,
    env: { ...env, MALLOC_TRIM_THRESHOLD_: 2 ** 23 },
    input,
  });
  // git reads a file again while it is as new as the index.
  sh('git -c checkout.workers=0 checkout -q many && sleep 3 && git status -s');
}

function files(count) {
  const project = fresh();
  addFiles(project, count);
  const began = performance.now();
  const chat = project.start();
  const startMs = performance.now() - began;
  const ms = interleave(
    {
      node: bareNode(project),
      rest: () => project.sh('git status -s; sh check.sh || true'),
      stop: redStop(project, chat),
    },
    7,
  );
  printRatio(`a red pass in ${count} files, to git status + node + the check`, ms.stop / (ms.node + ms.rest), 4);
  printRatio(`the start in ${count} files, to the same`, startMs / (ms.node + ms.rest));
}

/** Repeats the records of one real pass, chained as the ledger chains them. */
function records(count) {
  const [small, large] = [fresh(), fresh()];
  for (const project of [small, large]) project.start(`${UNTIL_QUIZ} --max-passes 999999`).stop();
  const file = join(large.runDir(), 'ledger.jsonl');
  const real = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  let { hash } = real.at(-1);
  const lines = range(count - real.length).map((index) => {
    const { hash: _, ...record } = real.at(-4 + (index % 4));
    const body = JSON.stringify({ ...record, seq: real.length + index + 1 }).slice(0, -1);
    hash = createHash('sha256')
      .update(hash + body)
      .digest('hex');
    return `${body},"hash":"${hash}"}\n`;
  });
  appendFileSync(file, lines.join(''));
  if (large.status().pass < count / 5) throw new Error('the long ledger was not read');
  const ms = interleave({ small: () => small.cli(['status']), large: () => large.cli(['status']) }, 9);
  printRatio(`status on ${count} records, to status on a new run`, ms.large / ms.small, 3);
}

/** A project in which one run has really finished, with that run's folder copied until there are so many. */
function withFinishedRuns(count) {
  const project = fresh();
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  project.write('answer.md', '0\n');
  const real = project.runDir();
  const file = join(real, '../../catalog.json');
  const catalog = JSON.parse(readFileSync(file, 'utf8'));
  const copies = range(count - 1).map((index) => ({ ...catalog.runs[0], name: `old-${index}`, id: `old-${index}` }));
  for (const { id } of copies) cpSync(real, join(real, '..', id), { recursive: true });
  writeFileSync(file, JSON.stringify({ ...catalog, runs: [...copies, ...catalog.runs] }));
  return project;
}

function finishedRuns(count) {
  const [few, many] = [withFinishedRuns(1), withFinishedRuns(count)];
  const chats = [few, many].map((project) => project.start());
  const restart = (chat) => ({
    before: () => chat.type('stop', '--abandon'),
    run: () => chat.type('loop', UNTIL_QUIZ),
  });
  const ms = interleave(
    {
      start: restart(chats[0]),
      startMany: restart(chats[1]),
      stop: redStop(few, chats[0]),
      stopMany: redStop(many, chats[1]),
      guard: () => chats[0].shell('ls'),
      guardMany: () => chats[1].shell('ls'),
    },
    11,
  );
  if (many.status().pass !== 1) throw new Error('the runs did not start anew');
  printRatio(`a start beside ${count} finished runs, to one beside 1`, ms.startMany / ms.start);
  printRatio(`a stop beside ${count} finished runs, to one beside 1`, ms.stopMany / ms.stop);
  printRatio(`the guard beside ${count} finished runs, to it beside 1`, ms.guardMany / ms.guard);
}

function criteria(count) {
  const sealed = (total) => {
    const scripts = Object.fromEntries(range(5).map((index) => [`test:${index}`, 'sh check.sh']));
    const rows = range(total).map(
      (index) => `  AC-${index + 1}: {kind: maintain, command: "npm run test:${index % 5}"}\n`,
    );
    const project = fresh({
      ...QUIZ,
      'package.json': JSON.stringify({ scripts }),
      'spec/SPEC.md': `# Quiz\n\n## Acceptance Criteria\n\n${range(total)
        .map((index) => `- AC-${index + 1}: Outcome ${index} holds.\n`)
        .join('')}`,
      'spec/PLAN.md': `---\ndonegate: 1\nscope: ["**"]\ncriteria:\n${rows.join('')}---\n`,
    });
    const chat = project.converse();
    chat.type('seal', 'spec --assurance light');
    return { project, stop: redStop(project, chat) };
  };
  const [few, many] = [sealed(5), sealed(count)];
  const ms = interleave({ few: few.stop, many: many.stop }, 5);
  if (many.project.verdict().join() !== `running${',check_failed'.repeat(5)}`)
    throw new Error('the sealed checks did not run');
  printRatio(`a stop with ${count} criteria over 5 commands, to one with 5`, ms.many / ms.few, 1.5);
}

function output(megabytes) {
  const project = fresh({
    'loud.sh': `test -f loud || exit 1\nyes "Error: line after line" | head -c ${megabytes}000000\nexit 1\n`,
  });
  const chat = project.start('be quiet --until "sh loud.sh"');
  project.write('loud', '');
  const meter = join(project.scratch, 'meter.cjs');
  writeFileSync(meter, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  const { command, input, env } = chat.prepare('Stop', {}, { NODE_OPTIONS: `--require ${meter}` });
  const { stderr } = spawnSync('/bin/sh', ['-c', command], { input, env, encoding: 'utf8' });
  printRatio(`MB in the Stop hook while a check prints ${megabytes} MB`, Number(stderr) / 1024, 150);
}

/** A real fix, with a line of copyright changed in every file or in none. */
function wideChange(count) {
  const paths = range(count - 1).map((index) => (index % 2 ? `src/${index}.js` : `test/data/${index}.test.js`));
  const filesOf = (year) => paths.map((path) => [path, `// Copyright ${year}\nexport default '${path}';\n`]);
  const greenStop = (isWide) => {
    const project = fresh({ ...Object.fromEntries(filesOf(2020)), 'a.sh': 'exit 1\n', 'check.sh': '(. ./a.sh)\n' });
    let chat;
    return {
      before() {
        project.sh('git checkout -q .');
        chat = project.start();
        for (const entry of [['a.sh', 'true\n'], ...(isWide ? filesOf(2021) : [])]) project.write(...entry);
      },
      run() {
        const { toUser, toAgent } = chat.stop();
        if (!toUser?.includes('done in')) throw new Error(`The run is not done: ${toUser ?? toAgent}`);
      },
    };
  };
  const ms = interleave({ one: greenStop(false), all: greenStop(true) }, 3);
  printRatio(`a green stop on a change of ${count} files, to one of 1`, ms.all / ms.one, 3);
}

const PARTS = [
  [wideChange, 1200],
  [criteria, 200],
  [records, 10_000],
  [finishedRuns, 1000],
  [output, 1000],
  [files, 50_000],
];
for (const [measure, size] of PARTS) if (measure.name === (process.argv[3] ?? measure.name)) measure(size * FACTOR);
