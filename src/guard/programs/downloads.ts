import { basename } from 'node:path';
import { Options } from '../../shell/options.ts';
import type { Programs } from './program.ts';

const CURL_DATA = '-d --data --data-binary --data-ascii --data-urlencode --json -F --form -H --header';
const CURL_OUTPUT = '-o --output --output-dir -c --cookie-jar -D --dump-header';
const CURL_UPLOAD = '-T --upload-file';

const urlsOf = ({ operands }: Options): string[] => operands.filter((operand) => operand.includes('://'));
const savedNames = (options: Options, folder = '.'): string[] =>
  urlsOf(options).map((url) => `${folder}/${basename(url.split('?', 1).join(''))}`);

export const DOWNLOADERS: Programs = {
  curl({ args, touch }) {
    const options = new Options(args, { values: `${CURL_DATA} ${CURL_OUTPUT} ${CURL_UPLOAD} -X -u -w -A -b -e -E -m` });
    const sent = options.values(CURL_DATA).map((value) => /^(?:\w+=)?[@<]([^;]+)/.exec(value)?.[1]);
    const local = urlsOf(options).map((url) => /^file:\/\/(.*)/.exec(url)?.[1]);
    touch('read', [...sent, ...local, ...options.values(CURL_UPLOAD)]);
    touch('write', options.values(CURL_OUTPUT));
    if (options.has('-O --remote-name')) touch('write', savedNames(options, options.value('--output-dir')));
  },
  wget({ args, touch }) {
    const options = new Options(args, { values: '-O --output-document -P --directory-prefix -o --post-file' });
    touch('read', options.values('--post-file'));
    touch('write', options.values('-O --output-document -o'));
    if (options.has('-O --output-document --spider')) return;
    touch('write', savedNames(options, options.value('-P --directory-prefix')));
  },
};
