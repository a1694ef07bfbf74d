/** An element that `practice-page.ts` has written. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function textElement(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Tells the pupil of a problem with her work or a file. With no words, it takes the notice away. */
export function showTrouble(words = ''): void {
  Object.assign(element('trouble'), { textContent: words, hidden: words === '' });
}
