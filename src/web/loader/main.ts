// The page's only plain script. It starts the rest, which is packed to keep the page small.
import { partsSoFar } from '../page-parts.js';
import { unpackScript } from '../unpack.js';

void unpackScript(partsSoFar(), 'page.js').then((src) =>
  document.head.append(Object.assign(document.createElement('script'), { src })),
);
