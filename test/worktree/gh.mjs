// Stands in for `gh pr list` and `gh pr create`. It takes only flags that gh has, and fails with gh's exit codes.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const [file, group, verb, ...args] = process.argv.slice(2);
const state = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { pulls: [] };
const FLAGS = { 'pr list': ['head', 'state', 'json', 'jq'], 'pr create': ['head', 'base', 'title', 'body-file'] };
const options = Object.fromEntries(FLAGS[`${group} ${verb}`].map((flag) => [flag, { type: 'string' }]));
// gh takes the next word as a flag's value even if it starts with a dash.
const pairs = args.flatMap((word, at) => (at % 2 === 0 ? `${word}=${args[at + 1]}` : []));
const { values } = parseArgs({ args: pairs, options });

function fail(code, message) {
  console.error(message);
  process.exit(code);
}

if (state.trouble === 'signed out') fail(4, 'To get started with GitHub CLI, please run:  gh auth login');
if (state.trouble === 'other host')
  fail(1, 'none of the git remotes configured for this repository point to a known GitHub host.');

// Like gh, it finds the repository from git's remotes.
const remote = /^origin\t(.*) \(push\)$/m.exec(execFileSync('git', ['remote', '-v']).toString())[1];
const open = state.pulls.filter(({ head }) => head === values.head);
if (verb === 'list') {
  for (const { url } of open) console.log(url);
} else {
  if (!values.title || !values['body-file'])
    fail(1, 'must provide `--title` and `--body` when not running interactively');
  execFileSync('git', ['ls-remote', '--exit-code', remote, `refs/heads/${values.head}`]);
  const url = `https://github.example/acme/shop/pull/${state.pulls.length + 1}`;
  const { head, base, title } = values;
  state.pulls.push({ url, head, base, title, body: readFileSync(values['body-file'], 'utf8') });
  writeFileSync(file, JSON.stringify(state));
  if (state.trouble === 'answer lost') fail(1, 'pull request create failed: HTTP 502');
  console.log(url);
}
