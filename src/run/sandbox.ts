/** How to give a check the limits that the host gives the agent's commands. */
export interface Sandbox {
  kind: string;
}
