/** On top of the reports' style. A laptop has three columns, an upright tablet two, and a phone one that scrolls. */
export const PRACTICE_STYLE = `
:root {
  --accent: #1a55ad; --go: #17663a; --on-accent: #fff; --current: #1a55ad0d; --selected: #1a55ad33;
  --keyword: #8a2bb5; --string: #0f6b3b; --number: #a84300; --name: #1a55ad;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --accent: #8fbcff; --go: #86e0a5; --on-accent: #10141a; --current: #8fbcff12; --selected: #8fbcff44;
    --keyword: #dba5ff; --string: #86e0a5; --number: #ffbd80; --name: #8fbcff;
  }
}
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
main { display: grid; gap: .7rem; grid-template-columns: minmax(0, 1fr); max-width: 120rem; padding: .8rem 1rem .4rem; }
main > header, main > footer { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; align-items: center; margin: 0; }
main > header h1 { font-size: 1.45rem; }
main > header p { margin: 0 0 0 auto; }
main > section { min-width: 0; background: var(--card); border: 1px solid var(--rule); border-radius: .7rem; }
main > footer { font-size: .82rem; gap: 0 .6rem; }
main > footer details[open] { flex-basis: 100%; }
main > footer pre { max-height: 40vh; overflow: auto; white-space: pre-wrap; }
.gap { flex: 1; }

button, select { padding: .42rem .9rem; border: 1px solid var(--soft); border-radius: .5rem; background: var(--card); color: var(--ink); font: inherit; font-weight: 600; cursor: pointer; }
button:hover { background: var(--current); }
button.main { border-color: transparent; background: var(--accent); color: var(--on-accent); }
button.main:hover { filter: brightness(1.12); }
#run { background: var(--go); }
#stop { flex: none; margin-left: auto; border-color: var(--failed); color: var(--failed); }
button.quiet { padding: .2rem; border: 0; background: none; color: var(--link); font-weight: normal; text-decoration: underline; }
select { padding: .05rem .3rem; font-weight: normal; }
[role=tablist] { display: flex; flex-wrap: wrap; gap: .35rem; }
[role=tab] { padding-block: .25rem; border-radius: 2rem; }
[role=tab][aria-selected=true] { border-color: var(--ink); background: var(--ink); color: var(--card); }

#tasks { padding: .2rem 1.1rem 1rem; }
#tasks h2, #shown h2 { margin: 1rem 0 .4rem; font-size: 1.08rem; }
#tasks h3 { margin-top: .8rem; }
#tasks p { margin: .55rem 0; }
#tasks ul, #tasks ol { margin: .5rem 0; padding-left: 1.3rem; }
#tasks img { max-width: 100%; }
#tasks :is(th, td) { padding: .25rem .5rem; border: 1px solid var(--rule); }
#tasks :is(p, li, td) > code { padding: .08rem .25rem; border-radius: .25rem; background: var(--page); }
#tasks blockquote { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid var(--rule); }
#tasks pre, .file pre { margin: .4rem 0; padding: .5rem .7rem; border-radius: .4rem; background: var(--page); font: .85rem/1.5 var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; }
.plain { white-space: pre-wrap; }
.example { margin: .5rem 0; }
.example > summary { font-weight: 600; }
.example .terminal { margin-top: .3rem; }
.file { margin: .3rem 0; font-size: .9rem; }

#work, #result { display: flex; flex-direction: column; }
.tools button { padding-inline: .75rem; }
.tools, .outcome { display: flex; flex-wrap: wrap; gap: .35rem; align-items: center; min-height: 3.5rem; padding: .5rem .7rem; border-bottom: 1px solid var(--rule); }
.under { display: flex; flex-wrap: wrap; gap: .1rem .6rem; align-items: center; padding: .3rem .7rem; border-top: 1px solid var(--rule); font-size: .78rem; }
#trouble { margin: 0; }
#replaced { margin: 0; padding: .2rem .7rem; background: var(--undecided-tint); font-size: .85rem; }
#editor { height: max(18rem, 45vh); min-height: 0; }
.dropping #work { outline: 3px dashed var(--accent); }
#editor .cm-editor { height: 100%; font-size: .92rem; }
#editor .cm-focused { outline: 2px solid var(--accent); outline-offset: -1px; }
#editor .cm-scroller { font-family: var(--mono); line-height: 1.55; font-variant-ligatures: none; }
#editor .cm-content { caret-color: var(--ink); outline: 0; }
#editor .cm-gutters { border: 0; background: var(--card); color: var(--soft); }
#editor :is(.cm-activeLine, .cm-activeLineGutter) { background: var(--current); }
#editor ::selection { background: var(--selected); }
#editor .cm-placeholder { color: var(--soft); }
#editor .cm-tooltip { max-width: 28rem; border-color: var(--rule); background: var(--card); }
#editor .cm-lintRange-error { background-color: var(--failed-tint); }

.outcome { flex-wrap: nowrap; gap: 1rem; padding: .3rem 1rem; }
#status { margin: 0; line-height: 1.3; color: var(--soft); }
#status b { color: var(--ink); font-size: 1.5rem; line-height: 1.2; }
#status small { display: block; }
#meter { display: flex; flex: 1 1 5rem; --tone: var(--go); }
#meter > span { border-radius: 0; }
#meter > span + span { background: repeating-linear-gradient(135deg, var(--undecided) 0 2px, var(--undecided-tint) 2px 6px); }
#shown { min-height: 9rem; padding: .2rem 1rem 1rem; border-radius: 0 0 .7rem .7rem; }
#shown:focus-visible { outline-offset: -2px; }
#shown .card { padding-inline: .8rem; }
#shown .criteria { font-size: .9rem; }
#shown .criteria td { padding-left: .5rem; }
#welcome { margin-top: 1rem; color: var(--soft); }
#welcome b { color: var(--ink); }
#terminal { min-height: 8rem; max-height: 55vh; overflow: auto; font-size: .9rem; white-space: pre-wrap; overflow-wrap: anywhere; cursor: text; }
#terminal samp { color: var(--screen-failed); font: inherit; }
#terminal:focus-within { outline: 2px solid var(--accent); outline-offset: 1px; }
#line { min-width: 4ch; max-width: 100%; padding: 0; border: 0; border-bottom: 1px solid var(--typed); border-radius: 0; outline: 0; background: none; color: var(--typed); font: inherit; font-weight: bold; }
#end-input { font-size: .82rem; }
.trace { max-height: 60vh; overflow: auto; font: .82rem/1.4 var(--mono); }
.trace :is(th, td) { padding: .15rem .5rem; border: 1px solid var(--rule); white-space: pre; }
.trace th { position: sticky; top: 0; background: var(--page); }

@media (min-width: 46rem) {
  main { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); grid-template-rows: auto auto 1fr auto; }
  #tasks { grid-row: span 2; }
}
@media (min-width: 46rem) and (min-height: 50rem), (min-width: 62rem) and (min-height: 28rem) {
  main { grid-template-rows: auto minmax(0, 1fr) minmax(0, 1fr) auto; height: 100dvh; }
  #tasks, #shown { position: relative; overflow: auto; }
  #editor, #shown { flex: 1; height: auto; min-height: 0; }
}
@media (min-width: 62rem) and (min-height: 28rem) {
  main { grid-template-columns: minmax(0, 26fr) minmax(0, 42fr) minmax(0, 32fr); }
  main > section { grid-row: span 2; }
}
@media (pointer: coarse) {
  .tools button, [role=tab] { min-height: 2.75rem; }
  #editor .cm-editor, #terminal { font-size: 1rem; }
  #keys { display: none; }
}
`;
