import { gunzipSync } from 'node:zlib';

/** What a page carries, unpacked, by its name. */
export function partsOf(page: string): Record<string, Buffer> {
  const found = page.matchAll(/data-part="([^"]+)">([^<]*)</g);
  return Object.fromEntries(Array.from(found, ([, name, text]) => [name, gunzipSync(Buffer.from(text, 'base64'))]));
}

/** All that a curious pupil can read of the exercise: the page's own text, its tests, and their files. */
export function readable(page: string): string {
  const json = partsOf(page)['tasks.json'].toString();
  const files = JSON.parse(json).flatMap(({ suite }) => suite.contents.map((text) => Buffer.from(text, 'base64')));
  const body = page.slice(page.indexOf('<main>'), page.indexOf('<footer>'));
  return [body, json, ...files].join('\n');
}
