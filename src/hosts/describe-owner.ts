import type { Owner } from '../run/records.ts';
import type { Host } from './host.ts';
import type { Payload } from './payload.ts';

/** All that a run keeps about the conversation that takes it up. */
export function describeOwner(host: Host, payload: Payload): Owner {
  return { host: host.id, session: payload.session_id, transcript: payload.transcript_path || undefined };
}
