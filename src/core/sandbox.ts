/** Stand-ins in a sandbox's description, which the gate fills in for each check. */
export const SLOTS = {
  /** The top of the tree in which the check runs. */
  root: '<donegate:root>',
  /** A folder that the check needs. A list item that holds this is repeated for each of them. */
  writable: '<donegate:writable>',
  /** The policy as JSON text, and a file that holds it. */
  policy: '<donegate:policy>',
  policyFile: '<donegate:policy-file>',
};

/** How to give a check the limits that the host gives the agent's commands. */
export interface Sandbox {
  /** For the user, as in "checks run in NAME". */
  name: string;
  /** The program and its arguments, to which a command's words are added. Missing when the limits are unknown. */
  launcher?: string[];
  policy?: unknown;
  /** One clause: why the launcher may not start, and the cure. */
  remedy: string;
  isReadOnly?: boolean;
  /** Whether every address can be reached, so that a failure to reach one is not the sandbox's doing. */
  isOnline?: boolean;
}
