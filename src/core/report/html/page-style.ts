/** What every page shares: colours, type, cards, status signs, terminals and source listings. */
export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --ink: #1d2127; --soft: #5a616b; --rule: #dcdedb; --link: #1a55ad;
  --met: #17663a; --met-tint: #e4f3e8; --failed: #ab2320; --failed-tint: #fde9e6;
  --undecided: #755000; --undecided-tint: #fdf1cf;
  --screen: #171b22; --screen-ink: #e4e7ec; --screen-soft: #a3abb8; --typed: #8fd0ff;
  --screen-met: #86e0a5; --screen-failed: #ffa69e;
  --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --card: #1d2128; --ink: #e6e8ec; --soft: #a3abb8; --rule: #353b45; --link: #8fbcff;
    --met: #86e0a5; --met-tint: #1a3024; --failed: #ffa69e; --failed-tint: #402322;
    --undecided: #f2cd72; --undecided-tint: #382f16; --screen: #0c0e12;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: var(--width, 52rem); margin: 0 auto; padding: 2rem 1rem 3rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2.2rem 0 .7rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1rem; }
h2, h3 { break-after: avoid; }
p { margin: .4rem 0; }
a { color: var(--link); text-underline-offset: .15em; }
summary { cursor: pointer; }
code, kbd { font: .9em var(--mono); }
footer { margin-top: 2.5rem; }
table { border-collapse: collapse; width: 100%; }
th { text-align: left; }
tr { break-inside: avoid; }
.soft, footer { color: var(--soft); font-size: .9rem; font-weight: normal; }
.card { margin: .7rem 0; padding: .9rem 1.1rem; background: var(--card); border: 1px solid var(--rule); border-radius: .6rem; }
.notice { margin: 1rem 0; padding: .6rem 1rem; background: var(--undecided-tint); border-left: 4px solid var(--undecided); }
.phrase { padding: .05rem .3rem; border-radius: .25rem; background: var(--undecided-tint); white-space: pre-wrap; overflow-wrap: anywhere; }
.reason { white-space: pre-line; }
.reason.comment { white-space: pre-wrap; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.met { --tone: var(--met); --tint: var(--met-tint); }
.failed { --tone: var(--failed); --tint: var(--failed-tint); }
.undecided, .partly { --tone: var(--undecided); --tint: var(--undecided-tint); }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--tint); color: var(--tone); font-size: .85rem; font-weight: 600; white-space: nowrap; }
.bar { display: block; height: .7rem; border-radius: .2rem; background: var(--rule); overflow: hidden; print-color-adjust: exact; }
.bar > span { display: block; height: 100%; background: var(--tone, var(--link)); }

.terminal { margin: .7rem 0 .2rem; padding: .7rem .9rem; border-radius: .45rem; background: var(--screen); color: var(--screen-ink); font: .85rem/1.55 var(--mono); }
.terminal div { min-height: 1.55em; white-space: pre-wrap; overflow-wrap: anywhere; }
.terminal kbd { color: var(--typed); font: inherit; font-weight: bold; }
.terminal kbd::after { content: " ↵"; color: var(--screen-soft); font-weight: normal; }
.terminal i { color: var(--screen-soft); }
.terminal .said { display: grid; grid-template-columns: 6.2em minmax(0, 1fr); }
.terminal .said > b { color: var(--tone); font-weight: normal; }
.terminal .input { --tone: var(--typed); }
.terminal .same { --tone: var(--screen-soft); }
.terminal .expected { --tone: var(--screen-met); }
.terminal .printed, .terminal .errors { --tone: var(--screen-failed); }
.terminal div:not(.said) + .said { margin-top: .4rem; padding-top: .4rem; border-top: 1px dashed var(--screen-soft); }
.terminal mark { border-radius: .15em; background: var(--tone); color: var(--screen); font-weight: bold; text-decoration: underline; text-underline-offset: .2em; }

.source { margin: .6rem -1.1rem -.3rem; font: .82rem/1.55 var(--mono); tab-size: 4; }
.source div { display: grid; grid-template-columns: 4.6em minmax(0, 1fr); padding-right: .6rem; break-inside: avoid; }
.source div::before { content: attr(data-line); padding-right: 1em; color: var(--soft); text-align: right; }
.source code { --hang: calc(var(--indent, 0ch) + 4ch); padding-left: var(--hang); text-indent: calc(-1 * var(--hang)); font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; }
.source .marked { background: var(--undecided-tint); }
.source .marked::before { content: "▶ " attr(data-line); color: var(--undecided); font-weight: bold; }
.source small { grid-column: 2; color: var(--undecided); font: italic .8rem/1.5 system-ui, sans-serif; }
.source :target { outline: 2px solid var(--undecided); outline-offset: -2px; scroll-margin-top: 30vh; }

@media print {
  :root {
    --page: #fff; --screen: #fff; --screen-ink: #000; --screen-soft: #555; --typed: #1a55ad;
    --screen-met: #17663a; --screen-failed: #ab2320;
  }
  @page { margin: 14mm; }
  html { font-size: 13px; }
  body { font-size: 1rem; }
  main { max-width: none; padding: 0; }
  a { color: inherit; text-decoration: none; }
  article.card { break-inside: avoid; }
  details::details-content { content-visibility: visible; }
  .terminal { border: 1px solid #777; }
  .terminal mark { background: #e6e6e6; color: var(--tone); print-color-adjust: exact; }
}
`;
