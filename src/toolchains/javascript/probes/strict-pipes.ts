// Loaded into a package manager, so that a pipeline in a package script is watched like one in the check itself.
import { ChildProcess } from 'node:child_process';
import { PIPE_LOG, watchPipelines } from '../../../shell/pipelines.ts';
import { quietly } from './node/log.ts';

const spawn = Reflect.get(ChildProcess.prototype, 'spawn');

Reflect.set(ChildProcess.prototype, 'spawn', function (this: unknown, options: { args: string[]; envPairs: string[] }) {
  quietly(() => {
    const [shell = '', flag, script = ''] = options.args;
    const has = (name: string): boolean => options.envPairs.some((pair) => pair.startsWith(`${name}=`));
    const isScript = /(?:^|\/)(?:ba|da)?sh$/.test(shell) && flag === '-c' && has('npm_lifecycle_event');
    if (isScript && script.includes('|') && has(PIPE_LOG)) options.args[2] = watchPipelines(script);
  });
  return spawn.call(this, options);
});
