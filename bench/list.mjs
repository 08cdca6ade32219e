// node bench/list.mjs: what a list costs beside its runs, with a shell script in place of the host.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addHost, FILES, hostArgs, line } from '../test/list/night.mjs';
import { makeProject } from '../test/support/project.mjs';
import { bareNode, interleave, makeScratch, printRatio } from './measure.mjs';

/** The milliseconds for each task, and the most memory that the supervisor took. */
function work(count, asList) {
  const names = Array.from({ length: count }, (_, index) => `t${index}`);
  const project = makeProject(
    { ...FILES, 'list.md': names.map((name) => line(name)).join('') },
    { scratch: makeScratch() },
  );
  addHost(project);
  const meter = join(project.scratch, 'meter.cjs');
  writeFileSync(meter, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  const lines = asList
    ? [['--each', 'list.md']]
    : names.map((name) => [`write ${name}`, '--name', name, '--until', `sh has.sh ${name} ok`, '--worktree']);
  const began = performance.now();
  const [megabytes] = lines.map((args) => {
    const command = ['-r', meter, join(project.plugin, 'bin/donegate'), 'run', ...args, ...hostArgs];
    const { status, stdout, stderr } = project.run(process.execPath, command, { maxBuffer: 2 ** 26 });
    if (status !== 0) throw new Error(`Not done: ${stdout}${stderr.slice(-2000)}`);
    return Number(stdout.trim().split('\n').at(-1)) / 1024;
  });
  return { ms: (performance.now() - began) / count, megabytes };
}

const [single, short, long] = [work(20, false), work(20, true), work(200, true)];
const { node } = interleave({ node: bareNode({ env: {} }) }, 21);
printRatio('start-ups that a list of 20 adds to each task, beside 20 runs', (short.ms - single.ms) / node, 5);
printRatio('a task in a list of 200, to one in a list of 20', long.ms / short.ms, 1);
printRatio('MB in the supervisor of 200 tasks', long.megabytes, 150);
