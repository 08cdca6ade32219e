import type { Command } from './command.ts';

interface Entry {
  name: string;
  summary: string;
  /** Each line follows "donegate NAME". */
  usage: string[];
  example?: string;
  load: () => Promise<{ run: Command }>;
}

const control = (): Promise<{ run: Command }> => import('./commands/control.ts');
const approval = (): Promise<{ run: Command }> => import('./commands/approval.ts');
const LIMITS = '[--max-passes N] [--max-checks N] [--for 2h]';
const START = `[--until CMD]... [--name NAME] ${LIMITS} [--assurance light|standard|strict] [--sweep none|until-dry|exhaustive] [--worktree] [--level report|edit|deliver] [--holdout DIR] [--may-edit-tests] [--strict-shell]`;

export const GROUPS: Record<string, Entry[]> = {
  'Control a run': [
    {
      name: 'loop',
      summary: 'start a run, for a conversation to take up',
      usage: [`GOAL ${START}`],
      example: 'fix the discount bug --until "npm test"',
      load: control,
    },
    {
      name: 'seal',
      summary: 'start a run that builds a spec',
      usage: [`PATH ${START}`],
      example: 'docs/specs/login-links',
      load: control,
    },
    {
      name: 'verify-behavior',
      summary: 'start a run that proves a behaviour in the running app',
      usage: [`SCENARIO ${START}`],
      example: 'a new user can check out',
      load: control,
    },
    {
      name: 'add',
      summary: 'put a task on the backlog',
      usage: ['TASK'],
      example: 'refuse a negative discount',
      load: control,
    },
    {
      name: 'accept',
      summary: 'consent to what the run asks, or lift a rule of the guard',
      usage: ['PATH|ID|all [WORDS]'],
      example: 'test/price.test.js the old total was wrong',
      load: control,
    },
    {
      name: 'resume',
      summary: 'let a waiting run go on, or reopen an ended one with your words',
      usage: [`[RUN] [WORDS] [--until CMD]... ${LIMITS}`],
      example: '--max-passes 80',
      load: control,
    },
    {
      name: 'stop',
      summary: 'pause a run, or end it',
      usage: ['[RUN] [--failed|--abandon]'],
      example: '--abandon',
      load: control,
    },
  ],
  'Run unattended': [
    {
      name: 'run',
      summary: 'do a whole run headless',
      usage: [
        `GOAL|PATH --host claude|codex [--json] ${START} [-- HOST_ARGS...]`,
        `--resume [RUN] [WORDS] --host claude|codex [--json] [--until CMD]... ${LIMITS} [-- HOST_ARGS...]`,
      ],
      example: 'fix the discount bug --host codex --level deliver',
      load: () => import('./commands/run.ts'),
    },
    {
      name: 'recheck',
      summary: 'judge HEAD from the repository alone, as in CI',
      usage: [
        '--base REF [--until CMD]... [--spec PATH] [--accept PATH]... [--allow CMD]... [--allow-all] [--carry PATH]... [--json] [--junit FILE] [--markdown FILE] [--annotations]',
        '--base REF ... --shard I/N [--out FILE]',
        '--join FILE... [--accept PATH]... [--json] [--junit FILE] [--markdown FILE] [--annotations]',
      ],
      example: '--base origin/main --until "npm test"',
      load: () => import('./commands/recheck.ts'),
    },
    {
      name: 'receipt',
      summary: "print a finished run's signed receipt",
      usage: ['[RUN]'],
      example: 'discount-bug > receipt.json',
      load: () => import('./commands/receipt.ts'),
    },
  ],
  'Look after runs': [
    {
      name: 'list',
      summary: "this repository's runs",
      usage: ['[--json]'],
      example: '',
      load: () => import('./commands/list.ts'),
    },
    {
      name: 'watch',
      summary: 'follow a run live',
      usage: ['[RUN]'],
      example: '',
      load: () => import('./commands/watch.ts'),
    },
    {
      name: 'diff',
      summary: 'what a run has changed',
      usage: ['[RUN] [--pass N] [--stat]'],
      example: 'discount-bug',
      load: () => import('./commands/diff.ts'),
    },
    {
      name: 'undo',
      summary: 'put the files back as they were after a pass',
      usage: ['[RUN] --to PASS|undo-N'],
      example: '--to 3',
      load: () => import('./commands/undo.ts'),
    },
    {
      name: 'harvest',
      summary: "bring a finished run's branch into the checkout",
      usage: ['[RUN] [--force]'],
      example: 'discount-bug',
      load: () => import('./commands/harvest.ts'),
    },
    {
      name: 'export',
      summary: 'one archive of ledger, report and evidence',
      usage: ['[RUN] [--output FILE]'],
      example: 'discount-bug',
      load: () => import('./commands/export.ts'),
    },
    {
      name: 'delete',
      summary: 'remove one ended run',
      usage: ['RUN [--force]'],
      example: 'discount-bug',
      load: () => import('./commands/delete.ts'),
    },
    {
      name: 'prune',
      summary: 'remove old ended runs',
      usage: ['[--older-than 30d] [--dry-run] [--force]'],
      example: '--older-than 7d',
      load: () => import('./commands/prune.ts'),
    },
    {
      name: 'stats',
      summary: 'outcomes of your runs on this machine',
      usage: ['[--json]'],
      example: '',
      load: () => import('./commands/stats.ts'),
    },
  ],
  'See what happened': [
    {
      name: 'status',
      summary: 'where a run stands, and why',
      usage: ['[RUN] [--json|--line]'],
      example: '--json',
      load: () => import('./commands/status.ts'),
    },
    {
      name: 'report',
      summary: 'each criterion with its evidence',
      usage: ['[RUN] [--json|--markdown|--html]'],
      example: '--html > report.html',
      load: () => import('./commands/report.ts'),
    },
    {
      name: 'log',
      summary: "the ledger's records, or one with its raw output",
      usage: ['[SEQ] [--run RUN] [--json]'],
      example: '12',
      load: () => import('./commands/log.ts'),
    },
    {
      name: 'why',
      summary: "the guard's verdicts, by rule",
      usage: ['[RUN] [--denied|--crashes] [--json]'],
      example: '--denied',
      load: () => import('./commands/why.ts'),
    },
    {
      name: 'cost',
      summary: 'passes, check runs, time and tokens',
      usage: ['[RUN] [--json]'],
      example: 'discount-bug',
      load: () => import('./commands/cost.ts'),
    },
    {
      name: 'finding',
      summary: 'record what you found out after a run',
      usage: ['[TEXT] [--run RUN] [--json]', 'ID [WORDS] --state candidate|confirmed|duplicate|dismissed|resolved'],
      example: 'a 100% discount gives -0',
      load: () => import('./commands/finding.ts'),
    },
  ],
  'Check before you start': [
    {
      name: 'demo',
      summary: 'watch a run, or the approval gate, in a scratch folder',
      usage: ['[mcp]'],
      example: '',
      load: () => import('./commands/demo.ts'),
    },
    {
      name: 'doctor',
      summary: "say whether the hooks will fire, or probe a plan's tools",
      usage: ['[PATH] [--json]'],
      example: 'docs/specs/login-links',
      load: () => import('./commands/doctor.ts'),
    },
    {
      name: 'spec',
      summary: 'show what is read from a spec, and what is wrong with it',
      usage: ['PATH [--json]'],
      example: 'docs/specs/login-links',
      load: () => import('./commands/spec.ts'),
    },
    {
      name: 'estimate',
      summary: 'the least number of check runs that a plan needs',
      usage: ['PATH [--json]'],
      example: 'docs/specs/login-links',
      load: () => import('./commands/estimate.ts'),
    },
    {
      name: 'verifier',
      summary: "check the project's verifier, and list its scenarios",
      usage: ['[DRAFT] [--json]'],
      example: '.donegate/checkout/verifier',
      load: () => import('./commands/verifier.ts'),
    },
    {
      name: 'guard',
      summary: 'judge shell commands, one JSON line each',
      usage: ['< LINES'],
      example: `<<< '{"command": "git push"}'`,
      load: () => import('./commands/guard.ts'),
    },
    {
      name: 'tests',
      summary: 'read a test report as the gate does',
      usage: ['REPORT [--json]'],
      example: 'junit.xml',
      load: () => import('./commands/tests.ts'),
    },
    {
      name: 'completion',
      summary: 'print a completion script for your shell',
      usage: ['bash|zsh|fish'],
      example: 'bash >> ~/.bashrc',
      load: () => import('./commands/completion.ts'),
    },
    {
      name: 'capabilities',
      summary: 'the formats and rule versions of this build',
      usage: ['[--json]'],
      example: '--json',
      load: () => import('./commands/capabilities.ts'),
    },
  ],
  'Approve MCP calls': [
    {
      name: 'protect',
      summary: "make a server's tools wait for your approval",
      usage: ['SERVER --guard TOOL... [--guard-writes] [--host claude|codex]', '--status [--json]', '--pending'],
      example: 'notes --guard delete_all_notes',
      load: approval,
    },
    {
      name: 'unprotect',
      summary: 'undo that',
      usage: ['SERVER [--host claude|codex]'],
      example: 'notes',
      load: approval,
    },
    {
      name: 'proxy',
      summary: 'the approval gate itself, in front of one server',
      usage: [
        '--guard TOOL... [--guard-writes] [--name NAME] [--receipts DIR] -- COMMAND...',
        '--guard TOOL... --url URL [--header HEADER]...',
      ],
      example: '--guard write_file -- node server.js',
      load: approval,
    },
    {
      name: 'verify',
      summary: 'check a signed receipt',
      usage: ['PATH --key PUBLIC_KEY [--json]'],
      example: 'receipt.json --key public.pem',
      load: approval,
    },
  ],
};

/** Hooks call this one, so the help leaves it out. */
const HOOK: Entry = {
  name: 'hook',
  summary: 'answer a hook event',
  usage: ['HOST'],
  load: () => import('./commands/hook.ts'),
};

export function findCommand(name?: string): Entry | undefined {
  return [HOOK, ...Object.values(GROUPS).flat()].find((entry) => entry.name === name);
}
