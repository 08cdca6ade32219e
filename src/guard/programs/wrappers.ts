import { isListed, Options } from '../../shell/options.ts';
import { assignWord } from '../../shell/scope.ts';
import { splitWords, UNKNOWN } from '../../shell/text.ts';
import { readWrapper, WRAPPERS, type Wrapper } from '../../shell/wrappers.ts';
import { inspectOther } from './other.ts';
import { fromTable, type Invocation, type Programs } from './program.ts';

function inspectWrapper(wrapper: Wrapper, invocation: Invocation): unknown {
  const { args, touch, fork, start, startScript } = invocation;
  const wrapped = readWrapper(wrapper, args);
  if (!wrapped) return inspectOther(invocation);
  touch('write', wrapped.writes);
  const scope = fork(wrapped.folder);
  const commandAt = wrapped.command.findIndex((word) => word !== '-' && !assignWord(scope, word));
  const command = commandAt === -1 ? [] : wrapped.command.slice(commandAt);
  if (wrapped.script !== undefined) return startScript([wrapped.script, ...command].join(' '), scope);
  return command.length === 0 ? UNKNOWN : start(command, scope);
}

// What `xargs` starts depends on its input, so it is followed beside `find`.
const { xargs: _, ...TABLE } = WRAPPERS;

export const STARTERS: Programs = {
  ...fromTable(TABLE, inspectWrapper),
  // These two stay in the same shell, so `command cd` moves it.
  'command builtin'({ args, start }) {
    const options = new Options(args, { stopsAtOperand: true });
    return options.has('-v -V') ? `${UNKNOWN}/${options.operands[0]}\n` : start(options.operands);
  },
  tmux({ args, startScript }) {
    const syntax = { values: '-s -t -n -c -S -L -x -y', stopsAtOperand: true };
    const [verb = '', ...rest] = new Options(args, syntax).operands;
    if (!isListed('new new-session new-window split-window send-keys send run-shell', verb)) return;
    const { operands } = new Options(rest, syntax);
    startScript(operands.filter((word) => !isListed('Enter C-m', word)).join(' '));
  },
  'concurrently hyperfine'({ args, startScript }) {
    const values = '-n --names --command-name -c -p --prefix -w --warmup -r --runs --export-json --export-markdown';
    for (const script of new Options(args, { values }).operands) startScript(script);
  },
  expect({ args, stdin, start, fork }) {
    for (const [, line = ''] of [...args, stdin].join('\n').matchAll(/\bspawn ([^;\n]+)/g))
      start(splitWords(line), fork());
  },
};
