// The page of a list: one row for each task, which opens to its evidence and its diff.
import type { Night, NightTask } from '../night.ts';
import { asAnswer } from '../render.ts';
import type { RunView } from '../view.ts';
import { html, type Part, renderPage } from './markup.ts';
import { type Attachments, answerList, claimList, evidence } from './run-page.ts';

/** For all tasks together, so that a long list still opens at once. */
const MAX_DIFF_LINES = 50_000;
/** With more questions than this, open rows would push the table off the screen. */
const MAX_OPEN = 2;

type Source = (name: string) => { run: RunView; attachments: Attachments } | undefined;

export function renderNightHtml({ headline, claims, tasks }: Night, sourceOf: Source): string {
  const asking = tasks.filter(({ needsUser }) => needsUser).length;
  const isDone = tasks.every(({ state }) => state === 'done');
  const verdict = asking > 0 ? `${asking} ${asking === 1 ? 'needs' : 'need'} you` : isDone ? 'done' : 'not done';
  const details = ({ name, report }: NightTask): Part => {
    const source = report && sourceOf(name);
    if (!source) return '';
    const body = evidence(
      source.run,
      report,
      source.attachments,
      Math.ceil(MAX_DIFF_LINES / Math.max(tasks.length, 10)),
    );
    return html`<details class="evidence"><summary>Evidence and diff</summary>${body}</details>`;
  };
  const rows = tasks.map(
    (task) => html`<details class="task" ${task.needsUser && asking <= MAX_OPEN ? 'open' : ''}>
<summary><b>${task.name}</b><span class="verdict ${task.needsUser ? 'asking' : task.state}">${task.needsUser ? 'needs you' : task.state}</span><span class="gist">${task.gist}</span></summary>
${answerList([asAnswer(task.goal), ...task.answers])}${details(task)}
</details>`,
  );
  return renderPage(
    headline,
    html`<header>
  <p class="verdict ${isDone ? 'done' : ''}">${verdict}</p>
  <h1>${headline}</h1>
  ${claimList(claims)}
</header>
${rows}`,
  );
}
