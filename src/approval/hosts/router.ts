import type { Place } from '../../hosts/doctor/finding.ts';
import type { Change, Entry, Source } from '../routes/store.ts';
import type { Target } from '../wire/upstream.ts';

export interface RouteContext extends Place {
  project: string;
}

export interface Layer extends Source {
  servers: Record<string, Entry>;
}

export interface Plan {
  changes: Change[];
  /** What the user should know about them. */
  note?: string;
}

/** How one host finds its MCP servers, and how one of them is sent through the gate. */
export interface Router {
  /** Also the value of `--host`. */
  program: string;
  name: string;
  /** What it calls itself in `initialize`. */
  clientName: string;
  /** The keys of an entry that decide which server runs. */
  transportKeys: string[];
  /** The one that wins comes first. */
  listSources(context: RouteContext): Source[];
  /** The entry in force, from those of one name in each source. */
  merge(entries: Entry[]): Entry;
  toTarget(entry: Entry, place: Place): Target;
  /** Whether routing this server will reach into every project. */
  isEverywhere(server: string, layers: Layer[]): boolean;
  plan(server: string, layers: Layer[], launcher: string): Plan;
  /** Sets an entry in the user's own source, or removes it. */
  write(name: string, from: Entry | undefined, to: Entry | undefined, context: RouteContext): Promise<void>;
  /** Each hook or setting that could answer this server's prompts in the user's place. */
  findAnswerers(server: string, context: RouteContext): string[];
}
