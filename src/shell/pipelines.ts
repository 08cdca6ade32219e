// A pipeline has the status of its last step, so `lint | tail` cannot fail. This makes the other steps report theirs.
// They write to a log, and the statuses that the script itself sees stay as they were: `pipefail` would turn
// `lint | grep error && exit 1` green, and blame a step for the SIGPIPE that `| head` sends it.

import { type AndOr, childrenOf, type Pipeline, parseShell, type SyntaxNode } from './parse.ts';
import { quoteWord } from './text.ts';

/** The variable that names the log. A check sets it. */
export const PIPE_LOG = 'DONEGATE_TEST_PIPES';

const DRAINED_BYTES = 2 ** 24;
const SIGPIPE_STATUS = 141;
const MAX_LABEL_LENGTH = 80;

// A reader that has had enough is followed by one that takes the rest, so that the steps before it run to their end.
// That one runs in the background, since a daemon may hold the pipe. Everything is on one line, to keep line numbers.
const FUNCTIONS = [
  `donegate_step() { [ $1 = 0 ] || printf '%s\\n' "$$.$2 $1 $3" >>"$${PIPE_LOG}"; };`,
  `donegate_drain() { { { [ $(head -c ${DRAINED_BYTES} | wc -c) -lt ${DRAINED_BYTES} ] ||`,
  `echo "$$.$1 endless" >>"$${PIPE_LOG}"; } <&9 >/dev/null 2>&1 & } 9<&0; };`,
].join(' ');

const ENDLESS =
  /^(?:yes|ping|watch|while (?:true|:))(?:[\s;]|$)|\b(?:tail|logs|journalctl)\b.*\s(?:-[a-z]*f|--follow)\b/i;
const READS_ALL = /^(?:tail|tee|cat|wc|sort)(?:\s|$)/;
const SEARCH = /^(?:\w+=\S* )*(?:xargs (?:-\S+ )*|git )?(?:[ef]?grep|rg|ag|pgrep)\b/;
const ASKS = /^[ef]?grep\b.*\s(?:-[a-zA-Z]*q|--quiet)/;

interface Edit {
  pos: number;
  end: number;
  text: string;
}

/** The same script, in which each step of a pipeline but the last writes its failure to the log. */
export function watchPipelines(script: string): string {
  const parsed = parseShell(script);
  if (parsed.errors?.length) return script;
  const edits: Edit[] = [];
  const textOf = ({ pos, end }: SyntaxNode): string => script.slice(pos, end);
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Word' || (node.type === 'Statement' && node.background)) return;
    if (node.type === 'Pipeline' && node.prefixes.length > 0) return;
    if (node.type === 'Command') edits.push(...watchInnerShell(node));
    const [openings, closings] = node.type === 'Pipeline' ? wrapSteps(node, textOf) : [[], []];
    edits.push(...openings);
    for (const child of childrenOf(node)) {
      const isCondition =
        ('clause' in node && node.clause === child) || (node.type === 'AndOr' && isAsked(child, node, textOf));
      if (!isCondition) visit(child);
    }
    edits.push(...closings);
  };
  visit(parsed);
  if (edits.length === 0) return script;
  const edited = edits
    .sort((a, b) => a.pos - b.pos)
    .reduceRight((text, edit) => text.slice(0, edit.pos) + edit.text + text.slice(edit.end), script);
  return `${FUNCTIONS} ${edited}`;
}

/** The first step that failed, by the log's text. */
export function findFailedStep(log: string): { step: string; code: number } | undefined {
  const rows = [...log.matchAll(/^(\S+) (\d+|endless) ?(.*)$/gm)];
  const endless = new Set(rows.filter((row) => row[2] === 'endless').map((row) => row[1]));
  return rows
    .filter(([, pipeline]) => !endless.has(pipeline))
    .map(([, , code, step = '']) => ({ step, code: Number(code) }))
    .find(({ step, code }) => code !== SIGPIPE_STATUS && !(SEARCH.test(step) && isNoMatch(step, code)));
}

function isNoMatch(step: string, code: number): boolean {
  return code === 1 || (code === 123 && step.startsWith('xargs'));
}

function wrapSteps({ pos: id, commands }: Pipeline, textOf: (node: SyntaxNode) => string): [Edit[], Edit[]] {
  const steps = commands.map((command) => textOf(command).replace(/\s+/g, ' '));
  // `cli --wrong 2>&1 | grep -q usage` asks for an error message.
  if (steps.length === 2 && steps[0]?.endsWith('2>&1') && ASKS.test(steps[1] ?? '')) return [[], []];
  const wrapped = commands.flatMap(({ pos, end }, at) => {
    const step = steps[at] ?? '';
    const isFedForever = steps.slice(0, at).some((earlier) => ENDLESS.test(earlier));
    const actions = [
      ...(at < steps.length - 1 && !ENDLESS.test(step)
        ? [`donegate_step $? ${id} ${quoteWord(step.slice(0, MAX_LABEL_LENGTH))}`]
        : []),
      ...(at > 0 && !isFedForever && !READS_ALL.test(step) ? [`donegate_drain ${id}`] : []),
    ];
    return actions.length > 0 ? { pos, end, action: actions.join('; ') } : [];
  });
  return [
    wrapped.map(({ pos, action }) => ({ pos, end: pos, text: `( trap ${quoteWord(action)} EXIT; ( ` })),
    wrapped.map(({ end }) => ({ pos: end, end, text: ' ) )' })),
  ];
}

/** Whether the script goes by the answer, as in `… || true` or `… && break`, and does not just pass a failure on. */
function isAsked(operand: SyntaxNode, { commands, operators }: AndOr, textOf: (node: SyntaxNode) => string): boolean {
  return commands.slice(1).some((next, at) => {
    if (next.pos <= operand.pos) return false;
    return operators[at] === '||'
      ? !/\b(?:exit|return)\b(?! 0)|^false$/.test(textOf(next))
      : commands[at] === operand && /^(?:break|continue)\b/.test(textOf(next));
  });
}

function watchInnerShell({ name, args }: Extract<SyntaxNode, { type: 'Command' }>): Edit[] {
  const [flag, script] = args;
  if (!/^(?:\S*\/)?(?:ba|da)?sh$/.test(name?.value ?? '') || !/^-\w*c$/.test(flag?.text ?? '')) return [];
  if (script?.type !== 'Word' || !/^(?:'[^']*'|"[^"$`\\]*")$/.test(script.text)) return [];
  const watched = watchPipelines(script.value);
  return watched === script.value ? [] : [{ pos: script.pos, end: script.end, text: quoteWord(watched) }];
}
