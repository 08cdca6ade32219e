import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { fold } from '../../core/fold.ts';
import type { Caller } from '../../gate/caller.ts';
import { lookUp } from '../../gate/find-run.ts';
import { policyOf } from '../../gate/policy.ts';
import { loadRun, markerOf } from '../../gate/run.ts';
import { judge } from '../../guard/judge.ts';
import type { Policy } from '../../guard/policy.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { printJson } from '../../system/terminal.ts';
import { defineCommand, terminalCaller } from '../command.ts';

const LineSchema = v.pipe(v.string(), v.trim(), v.parseJson(), v.object({ command: v.string() }));

export const commands = {
  guard: defineCommand({
    summary: 'judge shell commands, one JSON line each',
    usage: ['< LINES'],
    examples: ['<<< \'{"command": "git push"}\''],
    async run() {
      const policy = policyHere(terminalCaller());
      const cwd = realpathSync(process.cwd());
      const unreadable: number[] = [];
      let number = 0;
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        number += 1;
        if (line.trim() === '') continue;
        const parsed = v.safeParse(LineSchema, line);
        // A bad line gets an answer too, so that the answers stay in step with the lines.
        if (!parsed.success) unreadable.push(number);
        printJson(
          parsed.success
            ? judge({ kind: 'shell', command: parsed.output.command, cwd }, policy)
            : { decision: 'deny', rule: 'bad_input' },
        );
      }
      if (unreadable.length === 0) return 0;
      throw new InputError(
        `Line ${unreadable.slice(0, 10).join(', ')} of the input is not of the form {"command": "..."}.`,
      );
    },
  }),
};

/** What the latest run's guard enforces while it runs or, with no run yet, what a new run's would by default. */
function policyHere({ cwd, hostFacts }: Caller): Policy {
  const latest = lookUp(cwd);
  const run = latest
    ? loadRun(latest)
    : { name: '', workdir: findRepository(cwd).workdir, dir: '/dev/null', state: fold([]) };
  return policyOf(run.workdir, { ...markerOf(run), isRunning: true }, hostFacts);
}
