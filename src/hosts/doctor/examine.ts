import { messageOf } from '../../system/errors.ts';
import { ADAPTERS } from '../adapters.ts';
import type { Examiner, Finding, Place, Remark } from './finding.ts';
import { NotInstalled, talkTo } from './program.ts';

/** Says, for each host, whether donegate's hooks will fire in a conversation started in `cwd`. */
export async function examineHosts(cwd: string, env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const hosts = await Promise.all(Object.values(ADAPTERS).map((adapter) => adapter.loadExaminer()));
  const results = await Promise.all(hosts.map((host) => examineHost(host, { cwd, env })));
  if (results.every((remarks) => !remarks)) {
    const text = `Found neither ${hosts.map((host) => `\`${host.program}\``).join(' nor ')} on PATH.`;
    return [{ subject: 'Hosts', level: 'problem', text, fix: 'npm install -g @anthropic-ai/claude-code' }];
  }
  return hosts.flatMap((host, index) => {
    const remarks = results[index] ?? [{ level: 'note', text: `Not installed: no \`${host.program}\` on PATH.` }];
    return remarks.map((remark) => ({ subject: host.name, ...remark }));
  });
}

async function examineHost(host: Examiner, place: Place): Promise<Remark[] | undefined> {
  let notes: Remark[] = [];
  try {
    notes = noteAge(host, await readVersion(host, place));
    return [...(await host.examine(place)), ...notes];
  } catch (error) {
    if (error instanceof NotInstalled) return undefined;
    return [
      { level: 'problem', text: `Could not find out whether the hooks will fire. ${messageOf(error)}` },
      ...notes,
    ];
  }
}

function readVersion(host: Examiner, place: Place): Promise<string> {
  return talkTo([host.program, '--version'], place, async ({ lines }) => {
    for await (const line of lines) {
      const version = /\d+\.\d+\.\d+/.exec(line);
      if (version) return version[0];
    }
  });
}

function noteAge(host: Examiner, version: string): Remark[] {
  if (version.localeCompare(host.testedVersion, 'en', { numeric: true }) >= 0) return [];
  const text = `Version ${version} is older than ${host.testedVersion}, which donegate is tested on.`;
  return [{ level: 'note', text, fix: host.update }];
}
