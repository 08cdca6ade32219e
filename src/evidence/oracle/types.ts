import type { Store } from '../../system/git/store.ts';
import type { Entry } from '../../system/git/trees.ts';
export interface OracleQuery {
  store: Store;
  base: string;
  tree: string;
  /** The checks. */
  commands: string[];
  /** Where they run, relative to the top folder, which is ''. */
  checkDir: string;
  /** More oracle files, from donegate.json. */
  extraGlobs: string[];
  /** Files that a plan names as its checks. */
  checkFiles: string[];
  /** Files from which tests ran at the base. */
  ranFiles: string[];
}

export interface OracleChange {
  path: string;
  kind: 'test' | 'config' | 'manifest' | 'script';
  change: 'added' | 'modified' | 'deleted';
  /** Needs nobody's consent. */
  isFree: boolean;
  /** One plain clause for the agent and the user. */
  detail: string;
  /** A digest of what consent would cover. It changes only when the part that matters does. */
  binding: string;
  /** What the clean room holds at this path while the change is not accepted. Undefined means no file. */
  room: Entry | undefined;
}
