import { toBase64 } from '@exodus/bytes/base64.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { type Content, html, Markup } from './markup.js';
import { PAGE_STYLE } from './page-style.js';

interface Page {
  readonly title: string;
  readonly body: Content;
  /** CSS on top of the shared stylesheet. Like `script`, it must be our own, never a user's text. */
  readonly style?: string;
  readonly script?: string;
  /** Its script may make requests to the server that it came from. */
  readonly connects?: boolean;
  /** Its script may start scripts, workers and WebAssembly from its `data`, and its body may hold pictures. */
  readonly isApplication?: boolean;
  /** It follows the script, which can so start before a long page has been read. */
  readonly data?: Markup;
}

/** Added to the end of `script-src`, so it begins with two more sources. The page's workers inherit the policy. */
const APPLICATION_POLICY = new Markup(
  " blob: 'wasm-unsafe-eval'; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'",
);

/** A whole, self-contained page. Its policy lets it load nothing, and run nothing but its own script. */
export function page({ title, body, style = '', script, connects, isApplication, data }: Page): string {
  const scripts = script ? `'sha256-${toBase64(sha256(utf8fromStringLoose(script)))}'` : "'none'";
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src ${new Markup(scripts)}${isApplication && APPLICATION_POLICY}${connects && html`; connect-src 'self'`}">
    <title>${title}</title>
    <style>${new Markup(PAGE_STYLE + style)}</style>
    </head>
    <body>
    <main>${body}</main>
    ${script !== undefined && html`<script>${new Markup(script)}</script>`}${data}
    </body>
    </html>\n`.source;
}
