import { isListed, Options } from '../../shell/options.ts';
import type { Programs } from './program.ts';

const CHANGING_SQL = /(?:^|;)\s{0,99}(?:insert|update|delete|replace|create|drop|alter|vacuum|\.import|\.restore)\b/im;

/** These tools' filters look like paths: `jq .env package.json` reads a key, not a file. */
export const QUERY_TOOLS: Programs = {
  'jq gojq yq'({ name, args, touch }) {
    const rest: string[] = [];
    for (let index = 0; index < args.length; index++) {
      const arg = args[index] ?? '';
      if (isListed('--args --jsonargs', arg)) break;
      if (isListed('--rawfile --slurpfile', arg)) touch('read', [args[index + 2]]);
      if (isListed('--arg --argjson --rawfile --slurpfile', arg)) index += 2;
      else rest.push(arg);
    }
    const options = new Options(rest, { values: '--indent -L -o -p -I -f --from-file' });
    const hasVerb = name === 'yq' && isListed('e eval ea eval-all', options.operands[0] ?? '');
    const operands = options.operands.slice(Number(hasVerb));
    // yq takes a lone operand that is no filter as its file.
    const isLoneFile = name === 'yq' && operands.length === 1 && !operands[0]?.startsWith('.');
    const files = options.has('-f --from-file') || isLoneFile ? operands : operands.slice(1);
    touch(options.has('-i --inplace --in-place') ? 'write' : 'read', files);
  },
  sqlite3({ args, stdin, touch }) {
    const options = new Options(args, { values: '-cmd -init -separator -newline -nullvalue' });
    const [database, ...statements] = options.operands;
    const sql = [...options.values('-cmd'), ...statements, stdin].join('\n');
    const outputs = [...sql.matchAll(/^\.(?:output|once|backup|save) ['"]?([^\s'"]+)/gm)].map(([, path]) => path);
    touch('write', outputs);
    if (database !== ':memory:')
      touch(CHANGING_SQL.test(sql) && !args.includes('-readonly') ? 'write' : 'read', [database]);
  },
};
