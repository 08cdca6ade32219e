import { basename } from 'node:path';
import { isListed, Options } from '../../shell/options.ts';
import { isKnown, UNKNOWN } from '../../shell/text.ts';
import type { GuardRule } from '../rules.ts';
import type { Invocation } from './program.ts';

const HELP = '--version -v -V --help -h help';
const PROMPTS = 'exec e review';
const SETTINGS = 'mcp plugin plugins config features';
const LISTINGS = 'list ls get status validate doctor completion marketplace';
const VALUES = '-m --model --profile -C --cd -s --sandbox -a --scope -c --config --enable --output-format';
/** Options with which a host joins a conversation, changes its settings, or drops its safeguards. */
const CONTROLLING_OPTION =
  /^(?:-[cr]|--(?:resume|continue|session-id|config|settings|setting-sources|(?:strict-)?mcp-config|remote[\w-]*|disable|bare|yolo|dangerously[\w-]*)(?:=.*)?)$/s;

/** Denies a nested host that could act as the user. */
export function inspectHost(invocation: Invocation): void {
  const { argv, stdin, inspection } = invocation;
  const rule = isHost(invocation) ? brokenRule(invocation) : undefined;
  if (!rule) return;
  inspection.deny(rule, `runs ${argv.join(' ')}`);
  // Typing a control skill is run control, which holds even where nested agents are let through.
  if (/[/$]donegate:/i.test(argv.join(' ') + stdin)) inspection.deny('run_control', `runs ${argv.join(' ')}`);
}

function isHost({ name, argv: [program = ''], inspection }: Invocation): boolean {
  return inspection.policy.hostPrograms.some(
    (host) => name === basename(host) || program.includes(`node_modules/${host}/`),
  );
}

/** A plain one-off prompt is ordinary work, as when someone tests a plugin. One that cannot be read is not. */
function brokenRule({ args, stdin }: Invocation): GuardRule | undefined {
  const options = new Options(args, { values: VALUES });
  const words = options.operands;
  const [first = '', second = '', third = ''] = words;
  if (args.length <= 4 && args.some((arg) => isListed(HELP, arg)) && words.every(isBareWord)) return undefined;

  const verb = second === 'marketplace' ? third : second;
  if (isListed(SETTINGS, first)) return verb === '' || isListed(LISTINGS, verb) ? undefined : 'host_settings';
  // Hosts gain subcommands all the time, so any bare word counts as one, except as the prompt of `-p`.
  if (isBareWord(first) && !isListed(PROMPTS, first) && (args[0] === first || !options.has('-p --print'))) {
    return isListed(LISTINGS, first) || (isListed('login auth', first) && verb === 'status')
      ? undefined
      : 'nested_agent';
  }

  const texts = stdin === UNKNOWN ? args : [...args, stdin];
  const hasPrompt = stdin !== UNKNOWN || words.some((word) => word !== 'exec');
  const controls = (text: string) =>
    !isKnown(text) || /donegate/i.test(text) || isListed('resume fork', text) || CONTROLLING_OPTION.test(text);
  return !hasPrompt || texts.some(controls) ? 'nested_agent' : undefined;
}

const isBareWord = (word: string): boolean => /^\w[\w-]*$/.test(word);
