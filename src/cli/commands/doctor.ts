import { probeTools } from '../../features/spec/probe-tools.ts';
import { readSpecAndPlan } from '../../gate/spec-files.ts';
import { readUserSettings } from '../../gate/user-settings.ts';
import { examineHosts } from '../../hosts/doctor/examine.ts';
import type { Finding } from '../../hosts/doctor/finding.ts';
import { examineMachine } from '../../hosts/doctor/machine.ts';
import { messageOf } from '../../system/errors.ts';
import { print, printJson, withProgress } from '../../system/terminal.ts';
import { oneLine } from '../../system/text/plain.ts';
import { defineCommand, terminalCaller } from '../command.ts';
import { loadApproval } from './approval.ts';

const SIGNS = { ok: '✔', note: '·', problem: '✘' };

export const commands = {
  doctor: defineCommand({
    summary: "say whether the hooks will fire, or probe a plan's tools",
    usage: ['[PATH]'],
    maxWords: 1,
    flags: { json: {} },
    examples: ['', 'docs/specs/login-links'],
    async run({ flags, words }) {
      const cwd = process.cwd();
      const [path] = words;
      const findings = path
        ? await withProgress("Probing the plan's tools", () => examinePlan(cwd, path))
        : await withProgress('Asking the hosts', () => examineSetup(cwd));
      if (flags.json) printJson({ findings });
      else print(findings.map(renderFinding).join('\n'));
      return findings.some(({ level }) => level === 'problem') ? 1 : 0;
    },
  }),
};

function renderFinding({ level, subject, text, fix }: Finding): string {
  return `${SIGNS[level]} ${oneLine(`${subject}: ${text}`, 1000)}${fix ? `\n    Fix: ${oneLine(fix, 4096)}` : ''}`;
}

async function examineSetup(cwd: string): Promise<Finding[]> {
  return [
    ...examineMachine(cwd),
    ...examineSettings(),
    ...(await examineHosts(cwd, process.env)),
    ...(await loadApproval().examineProtection(cwd, process.env)),
  ];
}

function examineSettings(): Finding[] {
  try {
    readUserSettings(terminalCaller());
    return [];
  } catch (error) {
    return [{ subject: 'Settings', level: 'problem', text: messageOf(error) }];
  }
}

/** Probes the plan's tools, and installs nothing. */
async function examinePlan(cwd: string, path: string): Promise<(Finding & { outcome?: string })[]> {
  const { spec, plan } = readSpecAndPlan(cwd, path);
  const probes = await probeTools(plan.tools, cwd);
  return [
    {
      subject: spec.planFile,
      level: 'ok',
      text: `covers the spec${probes.length === 0 ? ', and names no tools' : ''}`,
    },
    ...probes.map(({ command, outcome, detail }) => ({
      subject: command,
      outcome,
      level: outcome === 'ok' ? ('ok' as const) : ('problem' as const),
      text: `${outcome}: ${detail}`,
    })),
  ];
}
