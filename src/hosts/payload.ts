import * as v from 'valibot';

const text = v.fallback(v.string(), '');

/** The fields that donegate reads from a hook's input, on either host. One that is missing reads as empty. */
const PayloadSchema = v.object({
  hook_event_name: text,
  session_id: text,
  cwd: text,
  transcript_path: text,
  agent_id: text,
  agent_type: text,
  source: text,
  prompt: text,
  command_name: text,
  command_args: text,
  tool_name: text,
  tool_input: v.fallback(v.record(v.string(), v.unknown()), {}),
  last_assistant_message: text,
  background_tasks: v.fallback(v.array(v.object({ type: text, status: text })), []),
  file_path: text,
  error: text,
});

export type Payload = v.InferOutput<typeof PayloadSchema>;

export function parsePayload(json: string): Payload {
  const payload = v.parse(PayloadSchema, JSON.parse(json));
  return { ...payload, cwd: payload.cwd || process.cwd() };
}

export function toolText({ tool_input }: Payload, field: string): string {
  return v.parse(text, tool_input[field]);
}

/** Text for the model. Both hosts take it in this form, at every event that can carry it. */
export function withContext(event: string, additionalContext: string): object {
  return { hookSpecificOutput: { hookEventName: event, additionalContext } };
}
