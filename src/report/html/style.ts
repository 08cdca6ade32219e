export const PAGE_STYLE = `
:root { color-scheme: light dark; --good: #1a7f37; --bad: #cf222e; --warn: #9a6700; --line: #8884; --quiet: #6e7781 }
@media (prefers-color-scheme: dark) { :root { --good: #3fb950; --bad: #f85149; --warn: #d29922; --quiet: #9198a1 } }
body { font: 15px/1.5 system-ui, sans-serif; margin: 0; overflow-wrap: anywhere }
main { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem; margin: .5rem 0 0; white-space: pre-wrap }
h2 { font-size: 1.05rem; margin: 1.75rem 0 .5rem; padding-bottom: .25rem; border-bottom: 1px solid var(--line) }
p { margin: .25rem 0 }
.verdict { display: inline-block; padding: .1rem .8rem; border-radius: 1rem; font-weight: 600; color: Canvas; background: var(--warn) }
.verdict.done { background: var(--good) }
.verdict.failed, .verdict.abandoned { background: var(--bad) }
.quiet, small, figcaption { color: var(--quiet) }
dl { display: grid; grid-template-columns: minmax(6rem, 10.5rem) 1fr; gap: .35rem 1rem; margin: .75rem 0 }
dt { font-weight: 600 }
dd { margin: 0; white-space: pre-line }
dt:empty { display: none }
dt:empty + dd { grid-column: 1 / -1 }
small { display: block }
.good { color: var(--good) }
.bad { color: var(--bad) }
.timeline { display: flex; align-items: end; gap: .5rem; overflow-x: auto; margin: 0; padding: 0; list-style: none }
.timeline li { flex: 1 0 0; min-width: min-content; max-width: 4rem; text-align: center; font-size: .8rem; white-space: nowrap }
.timeline span, .timeline small { display: block; height: 1.2rem }
.timeline.dense { gap: 1px; overflow: visible }
.timeline.dense li { min-width: 0 }
.timeline.dense span { display: flex; justify-content: center }
.timeline .carried i { opacity: .45 }
.timeline i { display: block; min-height: 3px }
.timeline .passed { background: var(--good) }
.timeline .skipped { background: var(--warn) }
.timeline .failed { background: var(--bad) }
figure { margin: 1rem 0 }
img { max-width: 100%; border: 1px solid var(--line) }
details { margin: .5rem 0; border: 1px solid var(--line); border-radius: 6px }
summary { padding: .3rem .6rem; font-family: ui-monospace, monospace; cursor: pointer }
pre { margin: 0; font-size: .82rem; white-space: pre-wrap }
pre span { display: block; padding: 0 .6rem }
.quoted { margin: .2rem 0; padding-left: .6rem; border-left: 3px solid var(--line) }
@media (max-width: 36rem) { dl { display: block } dd { margin-bottom: .6rem } }
code { display: block; width: fit-content; margin: .15rem 0; padding: .15rem .5rem; border-radius: 4px; background: #8882; font-size: .85rem; user-select: all }
.answers p { margin: 0 0 .25rem }
header { margin-bottom: 1rem }
.task { margin: 0; border-width: 0 0 1px; border-radius: 0 }
.task > summary { display: grid; grid-template-columns: 1rem 11rem 6.5rem 1fr; gap: .2rem .6rem; align-items: baseline; padding: .45rem 0; font: inherit }
.task > summary::before { content: "▸"; color: var(--quiet) }
.task[open] > summary::before { content: "▾" }
.task .verdict { padding: 0; font-size: .85rem; text-align: center }
.task .verdict.waiting, .task .verdict.queued, .task .verdict.running { background: var(--quiet) }
.task:not([open]) .gist { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden }
.task > dl, .task > details { margin: .25rem 0 1rem 1.6rem }
.evidence { padding: 0 .6rem }
.evidence > summary { padding: .3rem 0; font: inherit }
@media (max-width: 36rem) { .task > summary { grid-template-columns: 1rem 1fr 6.5rem } .gist { grid-column: 2 / -1 } }
.added { background: #2da44e26 }
.removed { background: #cf222e22 }
`;
