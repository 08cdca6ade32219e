// node bench/green-stop.mjs FOLDER CHECK COMMIT: what a green stop adds to one plain run of the check.
// FOLDER is a scratch clone with its packages installed, and is reset. COMMIT is a fix that brings a test.
import { basename, dirname, resolve } from 'node:path';
import { openProject } from '../test/support/project.mjs';
import { bareNode, interleave, makeScratch, printRatio } from './measure.mjs';

const [folder, check, commit] = process.argv.slice(2);
if (!commit) {
  console.error('Usage: node bench/green-stop.mjs FOLDER CHECK COMMIT');
  process.exit(64);
}

const project = openProject({ scratch: dirname(resolve(folder)), folder: basename(resolve(folder)) });
Object.assign(project.env, { HOME: makeScratch(), DONEGATE_HOME: makeScratch() });
let chat;
const ms = interleave(
  {
    stop: {
      before() {
        chat?.type('stop', '--abandon');
        project.sh(`git checkout -qf ${commit}^ && git clean -fdq`);
        chat = project.start(`fix it --until ${JSON.stringify(check)} --assurance standard`);
        project.sh(`git diff --binary HEAD ${commit} | git apply`);
      },
      run() {
        const { toAgent, toUser } = chat.stop();
        if (!toAgent?.includes('review round 1')) throw new Error(`The stop was not green: ${toAgent ?? toUser}`);
      },
    },
    check: () => project.sh(`CI=true; export CI; ${check}`),
    node: bareNode(project),
  },
  3,
);
console.log(`One check takes ${ms.check.toFixed(0)} ms, and node -e 0 ${ms.node.toFixed(0)} ms`);
printRatio('checks that a green stop adds, besides 15 start-ups', (ms.stop - ms.check - 15 * ms.node) / ms.check, 1.5);
