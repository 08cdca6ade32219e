// One self-contained page. It has no script, and its policy allows none.

import { count, describeResult, formatDuration } from '../run/phrases.ts';
import type { RecordedCheck } from '../run/state.ts';
import { escapeControls } from '../text/plain.ts';
import { PAGE_STYLE } from './html-style.ts';
import type { Report, Row } from './report.ts';
import type { RunView } from './view.ts';

const MAX_DIFF_LINES = 5000;
const GOOD = /^(met|done|free)/;
const BAD = /^(unmet|unproved|defect|failed|needs consent)/;

export interface Attachments {
  patches: { path: string; patch: string }[];
  /** Changed files whose content is not shown. */
  withheld: string[];
  pictures: { caption: string; png: Buffer }[];
}

/** Markup that is safe to embed. Every other value that goes into `html` is escaped. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = string | number | Markup | Part[];

function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  const render = (part: Part): string => {
    if (Array.isArray(part)) return part.map(render).join('');
    return part instanceof Markup
      ? part.text
      : escapeControls(String(part)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  };
  return new Markup(strings.map((text, index) => text + render(parts[index] ?? '')).join(''));
}

export function renderReportHtml(
  { name, state }: RunView,
  { summary, sections }: Report,
  attachments: Attachments,
): string {
  const verdict = state.phase === 'done' ? 'done' : `not done: ${state.phase}`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${name}: ${verdict}</title>
<style>${new Markup(PAGE_STYLE)}</style>
<main>
<header>
  <p class="verdict ${state.phase}">${verdict}</p>
  <h1>${state.goal}</h1>
  <p class="quiet">${name} · ${count(state.pass, 'pass')} · ${formatDuration(state.elapsedMs)}</p>
</header>
${table(summary)}
${timeline(state.checks)}
${sections.filter(({ title }) => title !== 'Run').map(({ title, rows }) => html`<h2>${title}</h2>${table(rows)}${title === 'Criteria' ? pictures(attachments) : ''}`)}
${diff(attachments)}
</main>
</html>`.text;
}

function table(rows: Row[]): Markup {
  const tone = (label = ''): string => (GOOD.test(label) ? 'good' : BAD.test(label) ? 'bad' : '');
  return html`<dl>${rows.map(({ label = '', text, more }) => html`<dt class="${tone(label)}">${label}</dt><dd>${text}${more ? html`<small>${more}</small>` : ''}</dd>`)}</dl>`;
}

/** One bar for each pass in which the checks ran. A check that names no tests counts as one. */
function timeline(checks: RecordedCheck[]): Part {
  const passes = new Map<number, Map<string, RecordedCheck>>();
  for (const check of checks.filter(({ purpose }) => purpose === 'base' || purpose === 'current')) {
    passes.set(check.pass, (passes.get(check.pass) ?? new Map()).set(check.command, check));
  }
  const bars = [...passes].map(([pass, byCommand]) => {
    const runs = [...byCommand.values()];
    const sum = (pick: (run: RecordedCheck) => number): number => runs.reduce((total, run) => total + pick(run), 0);
    return {
      pass,
      passed: sum(({ tests, result }) => tests?.passed ?? Number(result === 'pass')),
      skipped: sum(({ tests }) => tests?.skipped ?? 0),
      failed: sum(({ tests, result }) =>
        Math.max((tests?.failed ?? 0) + (tests?.errored ?? 0), Number(result !== 'pass')),
      ),
      title: runs.map((run) => `${run.command}: ${describeResult(run)}`).join('\n'),
    };
  });
  const tallest = Math.max(1, ...bars.map(({ passed, skipped, failed }) => passed + skipped + failed));
  const block = (kind: string, amount: number): Part =>
    amount > 0 ? html`<i class="${kind}" style="height:${(80 * amount) / tallest}px"></i>` : '';
  if (bars.length === 0) return '';
  return html`<h2>Tests passing, by pass</h2><ol class="timeline">${bars.map(
    ({ pass, passed, skipped, failed, title }) =>
      html`<li title="${title}"><b>${passed}/${passed + skipped + failed}</b>${block('failed', failed)}${block('skipped', skipped)}${block('passed', passed)}<span>${pass === 0 ? 'start' : pass}</span></li>`,
  )}</ol>`;
}

function pictures(attachments: Attachments): Part {
  return attachments.pictures.map(
    ({ caption, png }) =>
      html`<figure><img alt="${caption}" src="data:image/png;base64,${png.toString('base64')}"><figcaption>${caption}</figcaption></figure>`,
  );
}

function diff({ patches, withheld }: Attachments): Part {
  let room = MAX_DIFF_LINES;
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
    return html`<details open><summary>${path}</summary><pre>${shown.map((line) => html`<span class="${kind(line)}">${line.slice(0, 1000)}</span>`)}${rest}</pre></details>`;
  });
  const hidden = withheld.map(
    (path) => html`<p class="quiet">${path} changed. It is protected, so its content is not shown.</p>`,
  );
  return files.length + hidden.length > 0 ? html`<h2>Diff</h2>${files}${hidden}` : '';
}
