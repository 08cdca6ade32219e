import * as v from 'valibot';
import type { Place } from './finding.ts';
import { type Dialogue, talkTo } from './program.ts';

const Reply = v.object({
  id: v.optional(v.unknown()),
  result: v.optional(v.unknown()),
  error: v.optional(v.object({ message: v.string() })),
});

const Hook = v.object({
  key: v.string(),
  eventName: v.string(),
  pluginId: v.nullish(v.string()),
  enabled: v.boolean(),
  trustStatus: v.string(),
});

const Answers = v.object({
  'hooks/list': v.object({
    data: v.tuple([
      v.object({
        hooks: v.array(Hook),
        warnings: v.array(v.string()),
        errors: v.array(v.object({ message: v.string() })),
      }),
    ]),
  }),
  'config/read': v.object({
    config: v.object({
      plugins: v.nullish(v.record(v.string(), v.unknown())),
      marketplaces: v.nullish(v.record(v.string(), v.object({ source_type: v.nullish(v.string()) }))),
    }),
    layers: v.array(
      v.object({
        name: v.object({ type: v.string(), file: v.nullish(v.string()), dotCodexFolder: v.nullish(v.string()) }),
        config: v.unknown(),
        disabledReason: v.nullish(v.string()),
      }),
    ),
  }),
  'configRequirements/read': v.object({
    requirements: v.nullish(v.object({ allowManagedHooksOnly: v.nullish(v.boolean()) })),
  }),
});

export type Hook = v.InferOutput<typeof Hook>;
export type Answers = v.InferOutput<typeof Answers>;

/** Asks Codex itself which hooks and settings apply in a folder. */
export async function askAppServer({ cwd, env }: Place): Promise<Answers> {
  const questions = {
    'hooks/list': { cwds: [cwd] },
    'config/read': { cwd, includeLayers: true },
    'configRequirements/read': undefined,
  };
  // As it starts, Codex fetches its marketplaces and reinstalls their plugins, unless git may not connect.
  const place = { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
  return v.parse(Answers, await talkTo(['codex', 'app-server'], place, (dialogue) => askAll(questions, dialogue)));
}

async function askAll(questions: Record<string, unknown>, { lines, send }: Dialogue): Promise<unknown> {
  const ask = (method: string, params: unknown) => send(JSON.stringify({ id: method, method, params }));
  const answers = new Map<unknown, unknown>();
  ask('initialize', { clientInfo: { name: 'donegate', version: '1' } });
  for await (const line of lines) {
    if (!line.startsWith('{')) continue;
    const { id, result, error } = v.parse(Reply, JSON.parse(line));
    if (error) throw new Error(`Codex refused ${id}: ${error.message}`);
    answers.set(id, result);
    if (id === 'initialize') {
      send(JSON.stringify({ method: 'initialized' }));
      for (const [method, params] of Object.entries(questions)) ask(method, params);
    }
    if (Object.keys(questions).every((method) => answers.has(method))) return Object.fromEntries(answers);
  }
}
