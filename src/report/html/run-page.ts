// The page of one run.

import { count, formatDuration } from '../../core/phrases.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { maskStrings } from '../../system/secrets/mask.ts';
import type { Report, Row } from '../report.ts';
import type { Answer } from '../summary.ts';
import { type Bar, timelineOf } from '../timeline.ts';
import type { Claim, RunView } from '../view.ts';
import { html, type Markup, type Part, renderPage } from './markup.ts';

const MAX_DIFF_LINES = 5000;
const MAX_LINE_LENGTH = 1000;
/** Past this many, bars are too narrow for their figures. */
const MAX_LABELLED_BARS = 12;

export interface Attachments {
  patches: { path: string; patch: string }[];
  /** Changed files whose content is not shown. */
  withheld: string[];
  pictures: { caption: string; png: Buffer }[];
}

export function renderReportHtml(run: RunView, report: Report, attachments: Attachments): string {
  const { name, phase, caveats, goal, answers } = report;
  const verdict = phase === 'done' ? ['done', ...caveats].join(', but ') : `not done: ${phase}`;
  return renderPage(
    `${name}: ${verdict}`,
    html`<header>
  <p class="verdict ${phase}">${verdict}</p>
  <h1>${goal.join('\n')}</h1>
  <p class="quiet">${name} · ${count(run.state.pass, 'pass')} · ${formatDuration(run.state.elapsedMs)}</p>
</header>
${answerList(answers)}
${evidence(run, report, attachments, MAX_DIFF_LINES)}`,
  );
}

export function answerList(answers: Answer[]): Markup {
  return html`<dl class="answers">${answers.map(({ label, claims }) => html`<dt>${label}</dt><dd>${claimList(claims)}</dd>`)}</dl>`;
}

export function claimList(claims: Claim[]): Part {
  return claims.map(
    ({ text, step }) =>
      html`<p>${text}${step ? html`<small>${step.purpose}:</small><code>${step.line}</code>` : ''}</p>`,
  );
}

/** All that follows the answers. */
export function evidence(run: RunView, { sections }: Report, attachments: Attachments, maxDiffLines: number): Part {
  const mask = maskerOf(run);
  const shown = {
    ...attachments,
    patches: maskStrings(attachments.patches, mask),
    pictures: attachments.pictures.map((shot) => ({ ...shot, caption: mask(shot.caption) })),
  };
  return [
    timeline(maskStrings(timelineOf(run.state), mask)),
    sections.map(
      ({ title, rows }) => html`<h2>${title}</h2>${table(rows)}${title === 'Criteria' ? pictures(shown) : ''}`,
    ),
    diff(shown, maxDiffLines),
  ];
}

function table(rows: Row[]): Markup {
  return html`<dl>${rows.map(({ label = '', tone = '', text, more, lines = [] }) => [
    html`<dt class="${tone}">${label}</dt><dd>${text}`,
    more ? html`<small>${more}</small>` : '',
    lines.length > 0 ? html`<pre class="quoted">${lines.join('\n')}</pre>` : '',
    html`</dd>`,
  ])}</dl>`;
}

function timeline(bars: Bar[]): Part {
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return '';
  const totalOf = ({ passed, skipped, failed }: Bar): number => passed + skipped + failed;
  const score = (bar: Bar): string => `${bar.passed}/${totalOf(bar)}`;
  const when = ({ pass }: Bar): string => (pass === 0 ? 'the start' : `pass ${pass}`);
  const tallest = bars.reduce((most, bar) => Math.max(most, totalOf(bar)), 1);
  const isDense = bars.length > MAX_LABELLED_BARS;
  const step = isDense ? 5 * Math.ceil(bars.length / 50) : 1;
  const items = bars.map((bar) => {
    const blocks = (['failed', 'skipped', 'passed'] as const)
      .filter((kind) => bar[kind] > 0)
      .map((kind) => html`<i class="${kind}" style="height:${Math.round((80 * bar[kind]) / tallest)}px"></i>`);
    const label = bar.pass % step === 0 ? bar.pass || 'start' : '';
    const title = [when(bar), ...bar.results].join('\n');
    const reader = isDense ? '' : html`<small>${bar.reader ?? ''}</small>`;
    return html`<li class="${bar.isCarried ? 'carried' : ''}" title="${title}">${isDense ? '' : html`<b>${score(bar)}</b>`}${blocks}<span>${label}</span>${reader}</li>`;
  });
  const notes = [
    ...(isDense ? [`From ${score(first)} at ${when(first)} to ${score(last)} at ${when(last)}.`] : []),
    ...(bars.some(({ isCarried }) => isCarried) ? ['At a faded bar the checks were not run again.'] : []),
  ];
  return html`<h2>Tests passing, by pass</h2><ol class="timeline ${isDense ? 'dense' : ''}">${items}</ol><small>${notes.join(' ')}</small>`;
}

function pictures(attachments: Attachments): Part {
  return attachments.pictures.map(
    ({ caption, png }) =>
      html`<figure><figcaption>${caption}</figcaption><img alt="${caption}" src="data:image/png;base64,${png.toString('base64')}"></figure>`,
  );
}

function diff({ patches, withheld }: Attachments, maxLines: number): Part {
  let room = maxLines;
  const files = patches.map(({ path, patch }) => {
    const all = patch.trimEnd().split('\n');
    const lines = all.slice(
      Math.max(
        1,
        all.findIndex((line) => line.startsWith('@@')),
      ),
    );
    const shown = lines.slice(0, Math.max(0, room));
    room -= shown.length;
    const kind = (line: string): string => ({ '+': 'added', '-': 'removed', '@': 'quiet' })[line.charAt(0)] ?? '';
    const rest =
      shown.length < lines.length
        ? html`<span class="quiet">… ${lines.length - shown.length} more lines; donegate diff shows them</span>`
        : '';
    return html`<details open><summary>${path}</summary><pre>${shown.map((line) => html`<span class="${kind(line)}">${line.slice(0, MAX_LINE_LENGTH)}${line.length > MAX_LINE_LENGTH ? '…' : ''}</span>`)}${rest}</pre></details>`;
  });
  const hidden = withheld.map(
    (path) => html`<p class="quiet">${path} changed. It is protected, so its content is not shown.</p>`,
  );
  return files.length + hidden.length > 0 ? html`<h2>Diff</h2>${files}${hidden}` : '';
}
