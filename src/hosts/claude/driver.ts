import * as v from 'valibot';
import { pluginDir } from '../../system/ledger/places.ts';
import type { Driver } from '../headless/driver.ts';
import { rowsIn } from '../transcript.ts';
import { ask, examiner } from './doctor.ts';
import { readRights, valuesOf } from './rights.ts';

const EDITING_MODES = ['acceptEdits', 'auto', 'bypassPermissions'];
const EDIT_TOOL = /(^|[\s,=])(Edit|Write)\b/;

const Event = v.object({
  type: v.string(),
  session_id: v.optional(v.string()),
  is_error: v.fallback(v.boolean(), false),
  subtype: v.fallback(v.string(), ''),
  result: v.fallback(v.string(), ''),
  rate_limit_info: v.fallback(v.optional(v.object({ status: v.string(), resetsAt: v.number() })), undefined),
  // A call that failed or was refused has a string here.
  tool_use_result: v.fallback(v.optional(v.record(v.string(), v.unknown())), undefined),
});

export const driver: Driver = {
  name: examiner.name,
  program: examiner.program,

  async prepare(place) {
    const problems = (await examiner.examine(place)).filter(({ level }) => level === 'problem');
    return {
      problems: problems.filter(({ cause }) => cause !== 'missing'),
      extra: problems.some(({ cause }) => cause === 'missing') ? ['--plugin-dir', pluginDir()] : [],
    };
  },

  async askSignIn(place) {
    const { loggedIn } = v.parse(v.object({ loggedIn: v.boolean() }), await ask(['auth', 'status'], place));
    return loggedIn ? undefined : 'claude auth login';
  },

  command: (args, conversation) => [
    ...args,
    ...['--print', '--output-format', 'stream-json', '--verbose'],
    ...(conversation ? ['--resume', conversation] : []),
  ],

  // Otherwise it kills a subagent, such as the reviewer, ten minutes after the turn has ended.
  env: { CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: '0' },

  read(line) {
    const [event] = rowsIn([line], Event);
    const limit = event?.rate_limit_info;
    return {
      resetsAt: limit?.status === 'rejected' ? limit.resetsAt * 1000 : undefined,
      conversation: event?.session_id,
      isActing: event?.type === 'assistant',
      hasCalled: event?.tool_use_result !== undefined,
      failure: event?.type === 'result' && event.is_error ? event.result || event.subtype : undefined,
    };
  },

  adviseRights(cwd, args) {
    const permissions = readRights(cwd, args).map((layer) => layer.permissions);
    const mode = valuesOf(args, '--permission-mode').at(-1) ?? permissions.find((p) => p.defaultMode)?.defaultMode;
    const allowing = args.findIndex((arg) => /^--allowed-?tools/i.test(arg));
    const allowed = [...permissions.flatMap(({ allow }) => allow), ...(allowing < 0 ? [] : args.slice(allowing))];
    const mayEdit =
      EDITING_MODES.includes(String(mode)) ||
      args.includes('--dangerously-skip-permissions') ||
      allowed.some((rule) => EDIT_TOOL.test(rule));
    return mayEdit ? undefined : '--permission-mode acceptEdits';
  },
};
