import { examineHosts } from '../../hosts/doctor/examine.ts';
import { examineMachine } from '../../hosts/machine.ts';
import { oneLine } from '../../text/plain.ts';
import { type Command, print, printJson, readArgs } from '../command.ts';

const SIGNS = { ok: '✔', note: '·', problem: '✘' };

export const run: Command = async (args) => {
  const { values } = readArgs(args, { json: { type: 'boolean' } }, 0);
  const findings = [...examineMachine(process.cwd()), ...(await examineHosts(process.cwd(), process.env))];
  if (values.json) printJson({ findings });
  for (const { level, subject, text, fix } of values.json ? [] : findings) {
    print(`${SIGNS[level]} ${subject}: ${oneLine(text, 1000)}${fix ? `\n    Fix: ${oneLine(fix, 4096)}` : ''}`);
  }
  return findings.some(({ level }) => level === 'problem') ? 1 : 0;
};
