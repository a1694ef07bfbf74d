import { MAP_STYLE } from '../../../core/report/story/map.js';

/** The review pages' CSS, on top of that of the reports. */
export const STYLE = `${MAP_STYLE}
:root { --width: 110rem; --bar: 3.1rem; }
main { display: grid; grid-template-columns: 13rem minmax(0, 1fr); gap: 0 1.4rem; padding: 0 1rem; }
header { grid-column: 1 / -1; position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; align-items: center; min-height: var(--bar); background: var(--page); border-bottom: 1px solid var(--rule); }
#saved { flex: 1; }
#moves a { margin-left: 1rem; text-decoration: none; }
#item { grid-area: 2 / 2; padding: 1rem 0 2rem; }
#error { position: sticky; top: var(--bar); z-index: 1; margin-top: 0; background: var(--failed-tint); border-color: var(--failed); }
h1 { font-size: 1.5rem; }
kbd:not(.terminal *) { padding: 0 .3rem; border: 1px solid var(--rule); border-radius: .25rem; color: var(--soft); font-size: .8em; }
button { padding: .3rem .8rem; border: 1px solid var(--soft); border-radius: .4rem; background: var(--card); color: inherit; font: inherit; cursor: pointer; }
button[aria-pressed=true] { border-color: var(--link); box-shadow: 0 0 0 2px var(--link); font-weight: bold; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.choices { display: flex; flex-wrap: wrap; gap: .6rem; margin-top: .8rem; }
article.question, #summary { max-width: 50rem; }
#summary a[data-key] { text-decoration: none; }
.files th, .files td { padding: .3rem 1rem .3rem 0; font-weight: normal; }

nav { grid-area: 2 / 1; position: sticky; top: var(--bar); max-height: calc(100vh - var(--bar)); padding: .9rem .2rem; overflow-y: auto; font-size: .9rem; }
nav h2 { margin: .9rem .5rem .2rem; color: var(--soft); font-size: .8rem; }
nav a { display: flex; gap: .5rem; justify-content: space-between; padding: .15rem .5rem; border-radius: .35rem; color: inherit; text-decoration: none; white-space: nowrap; }
nav a:hover, nav [aria-current=page] { background: var(--card); box-shadow: 0 0 0 1px var(--rule); }
nav [aria-current=page] { color: var(--link); font-weight: bold; }
nav bdi { overflow: hidden; text-overflow: ellipsis; }
nav :is(.question, .input) bdi { white-space: normal; overflow-wrap: anywhere; }
nav small { color: var(--soft); font-variant-numeric: tabular-nums; }
nav .badge { font-size: inherit; }

.heading { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: baseline; }
.columns { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 19rem; gap: 0 .8rem; align-items: start; }
.sources { grid-area: 1 / 1; }
.source div { grid-template-columns: 3.8em minmax(0, 1fr); }
#evidence { grid-area: 1 / 2; font-size: .92rem; }
#evidence h3 { color: var(--tone); font-size: inherit; font-weight: normal; }
form { grid-area: 1 / 3; position: sticky; top: calc(var(--bar) + .7rem); max-height: calc(100vh - var(--bar) - 1.4rem); overflow-y: auto; font-size: .92rem; }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.points { display: grid; grid-template-columns: 1em minmax(0, 1fr) 3.2rem 2.2rem; gap: .4rem; align-items: center; padding: .2rem 0; line-height: 1.25; }
.points > :first-child { color: var(--tone); font-weight: bold; }
input, textarea { width: 100%; padding: .25rem .4rem; border: 1px solid var(--soft); border-radius: .3rem; background: var(--card); color: inherit; font: inherit; }
input { font-weight: bold; text-align: right; }
input::placeholder { color: var(--soft); font-weight: normal; }
input[data-open] { background: var(--undecided-tint); }
input[aria-invalid=true] { outline: 2px solid var(--failed); }
form h2, #evidence h2 { display: flex; justify-content: space-between; margin: .8rem 0 .2rem; font-size: 1rem; }
form h2:first-child { margin-top: 0; }
.mended pre { margin: .4rem 0; font: .85rem var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; }
#item .map.wide { margin-inline: 0; }
label[for=comment] { display: block; margin: .7rem 0 .2rem; }
textarea { resize: vertical; }

@media (max-width: 78rem) {
  .columns { grid-template-columns: minmax(0, 1fr) 19rem; }
  #evidence { grid-area: 1 / 1; }
  .sources { grid-area: 2 / 1; }
  form { grid-area: 1 / 2 / 3; }
}
@media (max-width: 54rem) {
  main, .columns { display: block; }
  header, nav, form { position: static; max-height: none; }
}
`;
