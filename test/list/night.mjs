// A project with a list, and a stand-in for Claude Code that fires the real hooks.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '../support/project.mjs';

/** `sh has.sh NAME WORD` passes once NAME.js holds that word. */
export const FILES = { 'has.sh': 'grep -qsw "$2" "$1.js"\n' };

/** A line of a list whose task is done once NAME.js holds "ok". */
export const line = (name, flags = '') =>
  `- [ ] write ${name} --name ${name} --until "sh has.sh ${name} ok" ${flags}\n`;

/**
 * Each turn runs the task's next script in its worktree, and what that prints is the agent's last message. A script
 * that fails ends the host, and prints its output. With no script left, the turn writes "ok" into NAME.js.
 */
const HOST = `#!/bin/sh
[ "$1" = plugin ] && echo '[]' && exit
[ "$1" = auth ] && { cat "$HOME/auth" 2>/dev/null || echo '{"loggedIn":true}'; exit; }
launch=$2/hooks/launch session=s$$
fire() { printf '{"session_id":"%s","transcript_path":"%s",%s}' $session "$TRANSCRIPT" "$2" | "$launch" claude $1; }
[ -e "$HOME/counts" ] && export TRANSCRIPT=$HOME/$session.jsonl
briefing=$(fire prompt '"hook_event_name":"UserPromptExpansion","command_name":"'"$(cut -c2-)"'"')
case $briefing in *'Work only in '*) ;; *) exit ;; esac
folder=\${briefing#*Work only in } && folder=\${folder%%, a worktree*} && name=\${folder##*/}
echo '{"type":"assistant","session_id":"'$session'"}'
while :; do
  echo "$name" >> "$HOME/turns"
  script=$HOME/scripts/$name.$(grep -cx "$name" "$HOME/turns")
  if [ -e "$script" ]; then said=$(cd "$folder" && sh "$script") || { printf '%s\\n' "$said"; exit 1; }
  else said= && echo ok > "$folder/$name.js"; fi
  case $(fire event '"hook_event_name":"Stop","last_assistant_message":"'"$said"'"') in
    *'"block"'* | *additionalContext*) ;; *) exit ;;
  esac
done
`;

export const hostArgs = ['--assurance', 'light', '--host', 'claude', '--', '--permission-mode', 'acceptEdits'];

export function addHost(project) {
  const bin = join(project.scratch, 'bin');
  for (const folder of [bin, join(project.env.HOME, 'scripts')]) mkdirSync(folder);
  writeFileSync(join(bin, 'claude'), HOST, { mode: 0o755 });
  // The real ones would ask the computer that the tests run on.
  for (const name of ['systemd-inhibit', 'caffeinate'])
    writeFileSync(join(bin, name), '#!/bin/sh\nexec cat\n', { mode: 0o755 });
  project.env.PATH = `${bin}:${project.env.PATH}`;
}

/** `scripts` has, by the task's name, a script for each of its first turns. */
export function makeNight(list, scripts = {}, files = {}) {
  const project = makeProject({ ...FILES, 'tonight.md': list, ...files });
  addHost(project);
  const inHome = (name) => join(project.env.HOME, name);
  for (const [name, turns] of Object.entries(scripts))
    for (const [at, script] of turns.entries()) writeFileSync(inHome(`scripts/${name}.${at + 1}`), script);
  const args = (flags) => ['run', '--each', 'tonight.md', '--json', ...flags, ...hostArgs];
  const linesOf = (name) => (existsSync(inHome(name)) ? readFileSync(inHome(name), 'utf8').trim().split('\n') : []);
  return {
    project,
    inHome,
    linesOf,
    turns: () => linesOf('turns'),
    /** Each task is given as its name, its state and the codes of its reasons. */
    work(...flags) {
      const { status, stdout, stderr } = project.cli(args(flags));
      const tasks = JSON.parse(stdout || '{}').tasks?.map(({ name, state, reasons }) =>
        [name, state, ...reasons.map(({ code }) => code)].join(' '),
      );
      return { status, tasks, stderr };
    },
    launch: (...flags) =>
      spawn(process.execPath, [join(project.plugin, 'bin/donegate'), ...args(flags)], {
        cwd: project.dir,
        env: project.env,
        stdio: 'ignore',
      }),
    /** Types a command for one task, as the morning's screen shows it. */
    answer: (name, ...words) => project.terminal(words, { env: { ...project.env, DONEGATE_RUN: name } }),
  };
}
