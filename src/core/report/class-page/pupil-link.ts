import { html, type Markup } from '../html/markup.js';

/** Gives a pupil's name as a link to the pupil's page. */
export type PupilLink = (name: string) => Markup;

export function encodedPath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** `pageOf` gives the path of a pupil's page from the page that links to it. */
export function pupilLink(pageOf: (name: string) => string): PupilLink {
  return (name) => html`<a href="${encodedPath(pageOf(name))}"><bdi>${name}</bdi></a>`;
}
