import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import * as v from 'valibot';
import { pluginDir } from '../../system/ledger/places.ts';
import type { Remark } from '../doctor/finding.ts';
import type { Driver } from '../headless/driver.ts';
import { rowsIn } from '../transcript.ts';
import { askAppServer } from './app-server.ts';
import { examiner, REVIEW } from './doctor.ts';

const TRUST_ALL = '--dangerously-bypass-hook-trust';

const TRUST_NEXT: Remark = { level: 'problem', text: 'Then its hooks need your trust, once.', fix: REVIEW };

const Event = v.object({
  type: v.string(),
  thread_id: v.optional(v.string()),
  item: v.optional(v.object({ type: v.string() })),
  error: v.optional(v.object({ message: v.string() })),
});

const Account = v.object({ account: v.nullish(v.unknown()), requiresOpenaiAuth: v.boolean() });

export const driver: Driver = {
  name: examiner.name,
  program: examiner.program,

  // Codex runs no hook that the user has not trusted, and only the user may waive that.
  async prepare(place, args) {
    const problems = (await examiner.examine(place)).filter(({ level }) => level === 'problem');
    const isMissing = problems.some(({ cause }) => cause === 'missing');
    if (!args.includes(TRUST_ALL)) return { problems: [...problems, ...(isMissing ? [TRUST_NEXT] : [])], extra: [] };
    return {
      problems: problems.filter(({ cause }) => !cause),
      extra: isMissing ? ['--config', `hooks=${inlineHooks()}`] : [],
    };
  },

  async askSignIn(place) {
    const answers = await askAppServer(place, { 'account/read': {} });
    const { account, requiresOpenaiAuth } = v.parse(Account, answers['account/read']);
    // Only `codex exec` reads this variable.
    return requiresOpenaiAuth && !account && !place.env.CODEX_API_KEY ? 'codex login' : undefined;
  },

  // `resume` itself takes only some of the options, and honours those that come before it.
  command: (args, conversation) => ['exec', ...args, '--json', ...(conversation ? ['resume', conversation] : []), '-'],

  read(line) {
    const [event] = rowsIn([line], Event);
    const failure = event?.type === 'turn.failed' ? event.error?.message : undefined;
    return {
      conversation: event?.thread_id,
      // Warnings come as items of the type `error`.
      isActing: event?.item && event.item.type !== 'error',
      hasCalled: event?.type === 'item.completed' && /^(command_execution|file_change)$/.test(event.item?.type ?? ''),
      failure,
      resetsAt: readResetTime(failure ?? ''),
    };
  },

  adviseRights: (_cwd, _args, owner) => (owner?.sandbox?.isReadOnly ? '--sandbox workspace-write' : undefined),
};

/** Its events name the end of a limit only in words: the local time, cut to the minute, with a date unless it is today. */
function readResetTime(message: string): number | undefined {
  const [, day = new Date().toDateString(), time] =
    /try again at (\w+ \d+\w\w, \d{4} )?(\d+:\d\d [AP]M)/i.exec(message) ?? [];
  return (time && Date.parse(`${day.replace(/\w\w,/, ',')} ${time}`) + 60_000) || undefined;
}

/** The plugin's hooks as one TOML value. */
function inlineHooks(): string {
  return toToml(JSON.parse(readFileSync(join(pluginDir(), 'hooks', 'codex.json'), 'utf8')).hooks);
}

function toToml(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.replace('"$PLUGIN_ROOT/', () => `${quote([pluginDir()])}"/`));
  if (Array.isArray(value)) return `[${value.map(toToml)}]`;
  if (!value || typeof value !== 'object') return String(value);
  return `{${Object.entries(value).map(([key, item]) => `${key}=${toToml(item)}`)}}`;
}
