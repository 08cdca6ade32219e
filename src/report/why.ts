import { reasonsOf } from '../core/decide.ts';
import { count } from '../core/phrases.ts';
import { isLive } from '../core/state.ts';
import type { Decision } from '../system/ledger/decisions.ts';
import { oneLine } from '../system/text/plain.ts';
import { banner, type RunView, typedAccept } from './view.ts';

const LATEST_PER_RULE = 10;

const ALLOWED: Record<string, string> = {
  ok: 'Nothing forbidden.',
  unknown: 'Part of the effect could not be known from the text. The gate judges the tree afterwards.',
};

export function renderWhy(
  run: RunView,
  decisions: Decision[],
  rules: Record<string, { summary: string }>,
  prefix: string,
): string {
  const names = new Set(decisions.toSorted((a, b) => b.decision.localeCompare(a.decision)).map(({ rule }) => rule));
  return [
    banner(run, run.state.phase, ...new Set(reasonsOf(run.state).map(({ code }) => code))),
    ...(decisions.length === 0
      ? [`The guard has logged no such tool call. For why a run is not done: ${prefix}status`]
      : []),
    ...[...names].flatMap((name) => {
      const all = decisions.filter(({ rule }) => rule === name);
      const verdict = all[0]?.decision === 'deny' ? 'denied' : 'allowed';
      return [
        '',
        oneLine(`${name} · ${count(all.length, 'call')} ${verdict} · ${rules[name]?.summary ?? ALLOWED[name] ?? ''}`),
        ...(all.length > LATEST_PER_RULE ? [`  The latest ${LATEST_PER_RULE}; --json gives all.`] : []),
        ...all
          .slice(-LATEST_PER_RULE)
          .flatMap((decision) => describe(isLive(run.state) ? decision : { ...decision, lift: undefined }, prefix)),
      ];
    }),
  ].join('\n');
}

function describe({ at, tool, subject, detail, lift }: Decision, prefix: string): string[] {
  return [
    `  ${at.slice(0, 19)}Z ${tool}: ${subject}`,
    ...(detail ? [`    ${detail}`] : []),
    ...(lift ? [`    To allow it: ${typedAccept(prefix, lift)}`] : []),
  ].map((line) => oneLine(line, 300));
}
