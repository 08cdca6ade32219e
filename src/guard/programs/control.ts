import { basename } from 'node:path';
import { isListed } from '../../shell/options.ts';
import { isKnown, resolvePath, UNKNOWN } from '../../shell/text.ts';
import type { Invocation } from './program.ts';

const READ_ONLY_COMMANDS =
  'status why guard tests spec doctor estimate capabilities report log cost demo help list diff watch stats receipt verify verifier recheck';
const HELP = '--version -v -V --help -h help';
/** Arguments with which a host joins a conversation, changes its plugins or settings, or drops its safeguards. */
const CONTROLLING_ARGUMENT =
  /^(?:resume|fork|plugins?|config|features|-[cr]|--(?:resume|continue|session-id|config|settings|setting-sources|disable|bare|yolo|dangerously[\w-]*)(?:=.*)?)$/s;

/** Denies the ways in which an agent could act as the user: donegate's own commands, and a nested host. */
export function inspectControl(invocation: Invocation): void {
  const { argv, inspection } = invocation;
  if (isRunControl(invocation)) inspection.deny('run_control', `runs ${argv.join(' ')}`);
  if (!isHost(invocation) || !couldControlRun(invocation)) return;
  inspection.deny('nested_agent', `runs ${argv.join(' ')}`);
  // Typing a control skill is run control, which holds even where nested agents are let through.
  if (/[/$]donegate:/i.test(argv.join(' ') + invocation.stdin))
    inspection.deny('run_control', `runs ${argv.join(' ')}`);
}

function isRunControl({ name, argv: [program = ''], args, scope, inspection }: Invocation): boolean {
  if (/^donegate(?:\.[cm]?js)?$/.test(name)) {
    const command = args.find((arg) => !arg.startsWith('-'));
    return command !== undefined && !isListed(READ_ONLY_COMMANDS, command);
  }
  if (!program.includes('/') && name !== 'launch') return false;
  const path = resolvePath(scope.cwd, program);
  if (!/\/(?:hooks\/launch|hooks\/run-node\.sh|dist\/(?:load|guard)\.cjs)$/.test(path)) return false;
  return (
    path.startsWith(UNKNOWN) || /donegate/i.test(path) || inspection.places.isOwn(inspection.disk.followLinks(path))
  );
}

function isHost({ name, argv: [program = ''], inspection }: Invocation): boolean {
  return inspection.policy.hostPrograms.some(
    (host) => name === basename(host) || program.includes(`node_modules/${host}/`),
  );
}

/** A plain one-off prompt is ordinary work, as when someone tests a plugin. One that cannot be read is not. */
function couldControlRun({ args, stdin }: Invocation): boolean {
  const words = args.filter((arg) => !arg.startsWith('-'));
  if (args.length <= 3 && args.some((arg) => isListed(HELP, arg)) && words.every((word) => /^[\w-]+$/.test(word))) {
    return false;
  }

  const texts = stdin === UNKNOWN ? args : [...args, stdin];
  const hasPrompt = stdin !== UNKNOWN || words.some((word) => word !== 'exec');
  return (
    !hasPrompt || texts.some((text) => !isKnown(text) || /donegate/i.test(text) || CONTROLLING_ARGUMENT.test(text))
  );
}
