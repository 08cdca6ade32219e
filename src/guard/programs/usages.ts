import type { Syntax } from '../../shell/options.ts';
import type { Access } from '../places.ts';

/** What a tool does with its arguments. Option names are separated by spaces. */
export interface Usage extends Syntax {
  /** The row holds only for this subcommand. */
  subcommand?: string;
  /** What happens to each operand. */
  operands?: Access;
  /** Options that change that. The first entry that applies wins. */
  when?: Record<string, Access | 'none'>;
  /** The first operand is a pattern, script or mode, unless one of these options gives that. */
  skipsFirstUnless?: string;
  /** How many operands always come before the files. */
  skips?: number;
  /** The operand when none is given. */
  fallback?: string;
  /** The last of several operands is written: as a `file`, or as a `copy`, which may be a folder to put them in. */
  last?: 'file' | 'copy';
  /** Options whose value is a file that is read. */
  reads?: string;
  /** Options whose value is a file or folder that is written. */
  writes?: string;
  /** Options whose value is the folder to copy into. */
  into?: string;
  /** Options whose value is a glob of files to search, or with `!` to leave out. */
  includes?: string;
  excludes?: string;
  /** What lies in a folder is lost with it. */
  isDestructive?: boolean;
}

const CONTEXT = '-e --regexp -A -B -C -m --max-count --context --after-context --before-context';
const RG_VALUES = '--colors --sortr --threads --max-columns --max-filesize -E --encoding --ignore-file';
const TARGET = '-t --target-directory';

/** Which arguments common tools read and write. Keys are program names, separated by spaces. */
export const USAGES: Record<string, Usage> = {
  'cat tac nl less more bat batcat zcat zless bzcat xzcat strings od hexdump rev fold fmt expand pr column paste': {
    operands: 'read',
  },
  'head tail': { operands: 'read', values: '-n -c --lines --bytes' },
  'comm join cmp sdiff colordiff vimdiff': { operands: 'read' },
  'base64 base32 iconv': { operands: 'read', values: '-w -f -t', writes: '-o --output' },
  cut: { operands: 'read', values: '-d -f -c -b' },
  'sort shuf': { operands: 'read', values: '-k -t', writes: '-o --output' },
  uniq: { operands: 'read', values: '-f -s -w', last: 'file' },
  xxd: { operands: 'read', values: '-c -g -l -s', last: 'file' },
  split: { operands: 'read', values: '-a -b -l -n', last: 'file' },
  diff: {
    operands: 'read',
    when: { '-r --recursive': 'search' },
    values: '-I -U -L --label',
    excludes: '-x --exclude',
  },
  'grep egrep fgrep ggrep zgrep': {
    operands: 'read',
    when: { '-r -R --recursive': 'search' },
    skipsFirstUnless: '-e --regexp -f --file',
    values: `${CONTEXT} -d -D --directories --binary-files --label --exclude-from`,
    reads: '-f --file',
    includes: '--include',
    excludes: '--exclude --exclude-dir',
  },
  'rg ag ack': {
    operands: 'search',
    when: { '--files --type-list': 'none' },
    skipsFirstUnless: '-e --regexp -f --file',
    values: `${CONTEXT} -t --type -T --type-not --type-add -r --replace -j -M -d --max-depth --color --sort ${RG_VALUES}`,
    reads: '-f --file',
    includes: '-g --glob --iglob',
    excludes: '--ignore --ignore-dir',
  },
  'sed gsed': {
    operands: 'read',
    when: { '-i --in-place': 'write' },
    skipsFirstUnless: '-e --expression -f --file',
    values: '-e --expression',
    attached: '-i',
    reads: '-f --file',
  },
  sd: { operands: 'write', when: { '-p --preview': 'read' }, skips: 2, values: '-f -n' },
  'tee sponge mkfifo dos2unix unix2dos': { operands: 'write' },
  'vi vim nvim nano emacs ed ex': { operands: 'write', values: '-c -u --cmd' },
  touch: { operands: 'write', values: '-d -t -r --date --reference' },
  mkdir: { operands: 'write', values: '-m --mode' },
  'truncate fallocate': { operands: 'write', values: '-s --size -r -l --length' },
  'rm trash trash-put rimraf': { operands: 'remove', isDestructive: true },
  'rmdir unlink': { operands: 'remove' },
  shred: { operands: 'write', values: '-n -s' },
  'chmod chown chgrp chattr chflags': { operands: 'write', skipsFirstUnless: '--reference -x -w -r -i' },
  setfacl: { operands: 'write', values: '-m -x' },
  'cp gcp': { operands: 'read', when: { '-r -R -a --recursive --archive': 'search' }, last: 'copy', into: TARGET },
  'mv gmv': { operands: 'remove', last: 'copy', into: TARGET },
  install: {
    operands: 'read',
    when: { '-d --directory': 'write' },
    last: 'copy',
    into: TARGET,
    values: '-m -o -g --mode',
  },
  rsync: {
    operands: 'search',
    when: { '-n --dry-run --list-only': 'none' },
    last: 'copy',
    values: '-e --rsh -f --filter --include --exclude-from',
    excludes: '--exclude',
  },
  'scp ditto': { operands: 'search', last: 'copy', values: '-i -P -o -F -J' },
  'docker podman kubectl gsutil': { subcommand: 'cp', operands: 'search', last: 'copy', values: '-n -c' },
  aws: { subcommand: 's3 cp', operands: 'search', last: 'copy', values: '--profile --region' },
  vercel: { subcommand: 'env pull', operands: 'write', values: '--environment' },
  cargo: { subcommand: 'new', operands: 'write', values: '--name --vcs --edition' },
  rename: { operands: 'write', skipsFirstUnless: '-e', values: '-e', when: { '-n': 'none' } },
  'gzip gunzip bzip2 bunzip2 xz unxz zstd': {
    operands: 'write',
    when: { '-c --stdout': 'read', '-l -t --list --test': 'none' },
  },
  openssl: { reads: '-in', writes: '-out -keyout' },
  cmake: { writes: '-B --build' },
  mkcert: { writes: '-cert-file -key-file' },
  'gpg age sops': { operands: 'read', values: '-r -u --recipient', writes: '-o --output' },
  'pg_dump pg_dumpall': { writes: '-f --file' },
  'prettier eslint biome gofmt goimports gofumpt shfmt stylelint rubocop ruff': {
    when: { '--write -w --fix --autocorrect': 'write' },
    values: '--config -c --ignore-path --ignore-pattern',
    fallback: '.',
  },
  'clang-format autopep8 yapf': { when: { '-i --in-place': 'write' } },
  ruff: { subcommand: 'format', operands: 'write', when: { '--check --diff': 'none' }, fallback: '.' },
  'black rustfmt isort': { operands: 'write', when: { '--check --diff': 'none' }, values: '--config -l --edition' },
};
