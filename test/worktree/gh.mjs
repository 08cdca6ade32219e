// Stands in for `gh pr list`, `create`, `edit` and `ready`. It takes only flags that gh has, and fails with gh's exit codes.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const [file, group, verb, ...args] = process.argv.slice(2);
const state = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { pulls: [] };
const FLAGS = {
  'pr list': ['head', 'state', 'json', 'jq'],
  'pr create': ['head', 'base', 'title', 'body-file', 'draft'],
  'pr edit': ['base', 'body-file'],
  'pr ready': ['undo'],
};
const isSwitch = (flag) => /^(--)?(draft|undo)$/.test(flag);
const typeOf = (flag) => [flag, { type: isSwitch(flag) ? 'boolean' : 'string' }];
const options = Object.fromEntries(FLAGS[`${group} ${verb}`].map(typeOf));
const named = verb === 'edit' || verb === 'ready' ? args.shift() : undefined;
// gh takes the next word as a flag's value even if it starts with a dash.
const pairs = [];
while (args.length > 0) pairs.push(args.splice(0, isSwitch(args[0]) ? 1 : 2).join('='));
const { values } = parseArgs({ args: pairs, options });

function fail(code, message) {
  console.error(message);
  process.exit(code);
}

if (state.trouble === 'signed out') fail(4, 'To get started with GitHub CLI, please run:  gh auth login');
if (state.trouble === 'enterprise') fail(1, 'set the GH_HOST environment variable to specify which GitHub host to use');
if (state.trouble === 'other host')
  fail(1, 'none of the git remotes configured for this repository point to a known GitHub host.');

// Like gh, it finds the repository from git's remotes.
const remote = /^origin\t(.*) \(push\)$/m.exec(execFileSync('git', ['remote', '-v']).toString())[1];
const open = state.pulls.filter(({ head }) => head === values.head);
if (verb === 'list') {
  for (const { url } of open) console.log(url);
} else if (named) {
  if (state.trouble === 'no edits') fail(1, `HTTP 502 (${named})`);
  const pull = state.pulls.find(({ url }) => url === named);
  if (verb === 'ready') pull.isDraft = values.undo === true;
  if (values['body-file']) pull.body = readFileSync(values['body-file'], 'utf8');
  pull.base = values.base ?? pull.base;
  writeFileSync(file, JSON.stringify(state));
} else {
  if (!values.title || !values['body-file'])
    fail(1, 'must provide `--title` and `--body` when not running interactively');
  execFileSync('git', ['ls-remote', '--exit-code', remote, `refs/heads/${values.head}`]);
  const url = `https://github.example/acme/shop/pull/${state.pulls.length + 1}`;
  const { head, base, title } = values;
  state.pulls.push({
    url,
    head,
    base,
    title,
    isDraft: values.draft === true,
    body: readFileSync(values['body-file'], 'utf8'),
  });
  writeFileSync(file, JSON.stringify(state));
  if (state.trouble === 'answer lost') fail(1, 'pull request create failed: HTTP 502');
  console.log(url);
}
