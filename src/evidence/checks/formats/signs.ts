/** How the formats that any runner may write show in a text. Kept apart from the parsers, which are loaded only when needed. */
export const SIGNS = {
  tap: /^(?:TAP version \d+|1\.\.\d+(?: +#.*)?)[ \t]*$/m,
  junit: /^[ \t]*(?:<\?xml[^>]{0,100}>)?<testsuites?[\s>]/m,
};
