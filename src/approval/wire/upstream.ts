// The server behind the gate, as a source and a sink of JSON-RPC lines.
import type { Readable, Writable } from 'node:stream';

export interface StdioTarget {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
}

export interface HttpTarget {
  url: string;
  headers: Record<string, string>;
}

export type Target = StdioTarget | HttpTarget;

export interface Upstream {
  /** Takes one whole line a write. Ending it asks the server to leave. */
  input: Writable;
  output: Readable;
  /** Settles when the server has gone and its output is read. */
  ended: Promise<{ code: number; reason: string }>;
  /** Ends the server, with all that it started. */
  stop(): Promise<void>;
}
