import type { View } from '../../../system/text/data.ts';
import type { Reach } from '../reach/reach.ts';
export interface Subject {
  path: string;
  /** Empty for a file that is not there. */
  text: string;
  baseText: string;
  reach: Reach;
  /** Whether the check can reach one of these tools, given as a regular expression. */
  uses(tools: string): boolean;
  /** Whether a path beside the manifest names a file that the base lacks. */
  isNew(path: string): boolean;
}

/** Throws when the text does not parse. */
export type Viewer = (subject: Subject) => View;

/** The keys whose tools are in use. */
export function keysInUse({ uses }: Subject, toolsByKey: Record<string, string>): string[] {
  return Object.entries(toolsByKey).flatMap(([key, tools]) => (uses(tools) ? key : []));
}
