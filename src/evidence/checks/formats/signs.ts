/** How each format shows in a text. Kept apart from the parsers, which are loaded only when needed. */
export const SIGNS = {
  goJson: /^[ \t]*\{.{0,200}"Action": ?"/m,
  goText: /^(?:ok {2}|FAIL|\? {3})\t\S+(?:\t| \[)/m,
  cargo: /^running \d+ tests?$/m,
  tap: /^(?:TAP version \d+|1\.\.\d+(?: +#.*)?)[ \t]*$/m,
  junit: /^[ \t]*(?:<\?xml[^>]{0,100}>)?<testsuites?[\s>]/m,
};
