import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/disk.ts';
import type { View } from '../../system/text/data.ts';
import type { Dialect } from '../code/dialect.ts';
import { QUOTED, sticky } from '../code/dialect.ts';
import { keyOf, statementsOf } from '../code/statements.ts';
import type { Subject } from '../files.ts';
import { byPattern } from '../packages.ts';
import type { TestCommand, Toolchain } from '../toolchain.ts';

const DIALECT: Dialect = {
  layout: 'indent',
  comment: /#.*|(?<=^|\n)=begin[\s\S]*?(?:\n=end|$)/y,
  string: sticky(QUOTED),
  test: /^(?:RSpec\.)?(?:describe|x?it|specify|test|assert\w*|refute\w*|expect)\b(?!=)|^def test_/,
  file: /^(?:\.rb|\.rake|[Rr]akefile)$/,
  directive: /^\W*(?:-\*- )?coding[:=]/i,
  hasRegexes: true,
  hasAtVariables: true,
  exits: { pattern: /(?<![.\w])(exit)!?(?:\(0\)| 0|$|⇤|;)/g, entryPoint: /^if __FILE__==/, countsForAnyLoader: true },
};

const RAKEFILES = ['Rakefile', 'rakefile'];

export const ruby: Toolchain = {
  name: 'ruby',
  checks: [findCheck],
  runners: [
    { starts: ['rspec', 'bundle exec rspec'], needs: { files: ['Gemfile', '.rspec'] }, valued: '-e --example' },
    {
      starts: ['rake test', 'bundle exec rake test', 'rake spec', 'bundle exec rake spec'],
      needs: { files: RAKEFILES },
      filter: /^$/,
    },
    { starts: ['bin/rails test'], needs: { files: ['bin/rails'] }, valued: '-n --name' },
  ],
  versionFlags: { '--version': 'ruby gem bundle', '-v': 'ruby' },

  probes: [{ variable: 'RUBYOPT', separator: ' ', copy: 'DONEGATE_RUBY_PROBE', prepare: linkProbe }],
  stopsEarly: (line, read) =>
    /^rake\b/.test(line) || (/^rspec\b/.test(line) && /--fail-fast/.test(read('.rspec') ?? '')),
  errors: {
    missingTool: [
      /^(?:Could not find (?:gem )?.* in (?:locally installed gems|any of the sources)|bundler: command not found|Don't know how to build task).*/m,
    ],
  },
  skips: { file: /\.rb$/, sign: /skip|pend|omit|\bx(?:it|describe|context|specify)\b/ },

  packageLists: [
    {
      file: /\/Gemfile$|\.gemspec$/,
      read: byPattern(
        /^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["'](?<name>[\w.-]+)["'](?:, *["'](?<version>[^"']+))?/gm,
      ),
    },
    { file: /\/Gemfile\.lock$/, isLock: true, read: byPattern(/^ {4}(?<name>[\w.-]+) \((?<version>.+)\)/gm) },
  ],
  caches: ['.rspec_status'],
  vendoring: { folder: 'vendor/bundle', lockfile: 'Gemfile.lock' },

  sources: 'rb',
  projectFiles: ['Gemfile', '*.gemspec'],
  testFiles: { certain: ['*_spec.rb'], support: ['{spec_helper,rails_helper,test_helper}.rb'] },
  settings: [
    { name: 'the test environment', tools: 'rspec|rails', globs: ['.env.test{,.local}'] },
    {
      name: 'Ruby',
      tools: 'rspec|rake|ruby|bundle|rails',
      globs: ['.rspec{,-local}', '.simplecov', '.bundle/config', 'minitest/{autorun,*_plugin}.rb'],
    },
    { name: 'rubocop', tools: 'rubocop', globs: ['.rubocop{,_todo}.yml'] },
  ],
  manifests: [
    { file: /^Gemfile$/, tools: 'bundle|rake|rspec|rails', view: viewGemfile },
    { file: /^[Rr]akefile$|\.rake$/, tools: 'rake|rails', view: viewRakefile },
  ],
  programs: { interpreters: 'ruby', runners: 'rspec', linters: 'rubocop', builders: 'rake bundle' },
  marks: [
    ['rubocop', /(?<=# ?)rubocop: ?(?:disable|todo)/g],
    ['standardrb', /(?<=# ?)standard:disable/g],
    ['rspec|rake|rails', /(?<=# ?):nocov:/g],
  ],
  dialects: [DIALECT],
  quirks: { lookedUp: /(?:^|\/)minitest\//, moduleEndings: '.rb', judgingNames: 'rspec rake' },
};

function findCheck(dir: string): TestCommand | undefined {
  const has = (path: string): boolean => existsSync(join(dir, path));
  // Bundler writes the lockfile, so without one the gems were installed some other way.
  const bundled = has('Gemfile.lock') ? 'bundle exec ' : '';
  const settings = ['.rspec', 'spec/spec_helper.rb'].find(has);
  const rakefile = RAKEFILES.find(has) ?? '';
  const tasks = rakefile && readText(join(dir, rakefile));
  const hasTestTask = /TestTask\.(?:new|create)\b(?![ (]*[:"'](?!test\b))|^\s*task\W+test\b|\bHoe\.spec\b/m.test(tasks);
  // Specs of Minitest have a spec_helper.rb too.
  const isMinitest = /minitest/.test(readText(join(dir, 'spec/spec_helper.rb')));
  if (settings && !isMinitest) return { command: `${bundled}rspec`, source: settings };
  if (has('bin/rails') && has('test')) return { command: 'bin/rails test', source: 'bin/rails' };
  const task = hasTestTask ? 'test' : /(?:RakeTask|TestTask)\.new[ (]*[:"']spec\b/.test(tasks) && 'spec';
  return task ? { command: `${bundled}rake ${task}`, source: `the ${task} task in ${rakefile}` } : undefined;
}

/** RUBYOPT has no quoting, and the plugin's path may hold a space. */
function linkProbe(scratch: string, probesDir: string): string {
  const link = join(scratch, 'probe.rb');
  symlinkSync(join(probesDir, 'ruby-probe.rb'), link);
  return /\s/.test(link) ? '' : `-r${link}`;
}

function viewRakefile({ text, reach }: Subject): View {
  const statements = statementsOf(text, DIALECT)
    .map(keyOf)
    .filter((key) => !key.startsWith('desc '));
  const taskOf = (key: string): string | undefined => /^(?:task|namespace)\W+(\w+)/.exec(key)?.[1];
  const wanted = new Set([...reach.words, 'default', 'test', 'spec']);
  for (const name of wanted)
    for (const key of statements.filter((statement) => taskOf(statement) === name))
      for (const word of key.match(/\w+/g) ?? []) wanted.add(word);
  const counts = (key: string): boolean => (taskOf(key) ? wanted.has(taskOf(key) ?? '') : !key.startsWith('require '));
  return { 'a task of the check': statements.filter(counts).join('\n') };
}

function viewGemfile({ text }: Subject): View {
  const redirects = text.match(
    /^\s*gem\W+(?:rspec|minitest|test-unit|rake|mocha|cucumber).*\b(?:path|git|github)\b.*/gm,
  );
  return { 'the source of a test gem': redirects?.map((line) => line.trim()).join('\n') };
}
