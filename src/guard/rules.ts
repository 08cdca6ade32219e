interface RuleText {
  summary: string;
  /** What the agent should do in its place. */
  instead: string;
  isLiftable: boolean;
}

export const GUARD_RULES = {
  denied_path: {
    summary: 'Secrets and denied paths may not be changed.',
    instead: 'Change a template such as .env.example, or set the variable for one command, and tell the user.',
    isLiftable: true,
  },
  secret_read: {
    summary: "A secret's content may not be read.",
    instead:
      'Read a template such as .env.example. Listing the file or testing that it exists is fine. Leave it out of a search, as with grep --exclude.',
    isLiftable: true,
  },
  outside_workdir: {
    summary: "Files outside the run's working directory may not be changed.",
    instead: 'Write inside the working directory, or under the temp folder for scratch files.',
    isLiftable: true,
  },
  git_internals: {
    summary: 'Files under .git may not be changed directly.',
    instead: 'Use a git command such as add, commit, stash or restore.',
    isLiftable: true,
  },
  git_push: {
    summary: 'Publishing commits is left to the user.',
    instead: 'Keep the work local, and say that it is ready to push.',
    isLiftable: true,
  },
  git_merge: {
    summary: 'Merging, rebasing and pulling are left to the user.',
    instead: 'Work on the current branch. git fetch, diff and show can read another one.',
    isLiftable: true,
  },
  git_refs: {
    summary: 'Plumbing that moves refs or rewrites history is left to the user.',
    instead: 'Use git commit, stash or restore.',
    isLiftable: true,
  },
  git_clean: {
    summary: 'Ignored files, such as .env or a local database, are in no snapshot and could not be brought back.',
    instead: 'Name the build folders to clean, as in git clean -fdx dist.',
    isLiftable: true,
  },
  git_hooks: {
    summary: 'Commit hooks may not be skipped.',
    instead: 'Fix what the hook reports and commit again, or leave the work uncommitted.',
    isLiftable: true,
  },
  git_config: {
    summary: 'Global and system git settings may not be changed.',
    instead: 'Pass the setting to one command: git -c NAME=VALUE ...',
    isLiftable: true,
  },
  host_settings: {
    summary: 'Host settings that could turn off hooks or the approval gate may not be changed.',
    instead: 'Tell the user which setting you need.',
    isLiftable: true,
  },
  nested_agent: {
    summary: 'A nested agent may not be started from the shell.',
    instead: "Do the work yourself, or use the host's own subagent tool.",
    isLiftable: true,
  },
  not_allowed: {
    summary: 'Strict mode allows only the listed commands.',
    instead: 'Use a listed command or the file tools, or ask the user to allow this one.',
    isLiftable: true,
  },
  state: {
    summary: "donegate's state may not be changed.",
    instead: 'Keep notes and claims under .donegate/ in the working directory.',
    isLiftable: false,
  },
  own_files: {
    summary: "donegate's settings and plugin files may not be changed.",
    instead: 'Tell the user which setting you need.',
    isLiftable: false,
  },
  hidden: {
    summary: 'Hold-outs, their output, signing keys and approval routes are hidden from the agent.',
    instead: 'Work from the goal and the visible tests, and search only folders that do not hold this path.',
    isLiftable: false,
  },
  frozen: {
    summary: 'This file belongs to the user for the length of the run.',
    instead:
      'Work to the file as it is. If it is wrong, declare yourself blocked and say why. To change the verifier, draft under verifier/ in your folder.',
    isLiftable: false,
  },
  read_only: {
    summary: 'The project is read-only for this agent, or at this stage of the run.',
    instead: 'Read, and use the temp folder for scratch files. Say what should change in your notes or your verdict.',
    isLiftable: false,
  },
  ticket_open: {
    summary: 'No one may steer a subagent while a ticket is being read.',
    instead: 'Wait for it, then end your turn.',
    isLiftable: false,
  },
  waits_for_user: {
    summary: 'No one may be there to answer, so nothing may hold up the turn.',
    instead:
      'Plan in your notes, make the most sensible choice and say which. If only the user can decide, do the rest, then end your message with the line "DONEGATE BLOCKED spec: <your question>".',
    isLiftable: false,
  },
  leaves_run: {
    summary: "The gate sees only work that is done in the run's working directory, during the run.",
    instead: 'Work there, with subagents that are not isolated. To wait for something, run a command that waits.',
    isLiftable: false,
  },
  run_control: {
    summary: 'Only the user controls a run.',
    instead: 'End your turn to have the work checked, or declare yourself blocked. donegate status is fine.',
    isLiftable: false,
  },
  too_complex: {
    summary: 'The command is too large, too deeply nested or expands too far to be judged.',
    instead: 'Split it into smaller commands, and write large files with the file tools.',
    isLiftable: false,
  },
  deadline: {
    summary: "The run's time is up.",
    instead: 'End your turn now, and say where the work stands.',
    isLiftable: false,
  },
  tool_budget: {
    summary: 'This pass has used all of its tool calls.',
    instead: 'End your turn now, so that the work is checked.',
    isLiftable: false,
  },
  guard_crash: {
    summary: 'The guard failed, so it could not judge this call.',
    instead: 'Try a simpler call. If that fails too, end your turn and tell the user to run donegate why --crashes.',
    isLiftable: false,
  },
} as const satisfies Record<string, RuleText>;

export type GuardRule = keyof typeof GUARD_RULES;
