// What each address under the secret link does.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { InputError, type Warn } from '../../core/text/errors.js';
import { isOurs, readManifest, SAVED } from '../out-folder/manifest.js';
import { Editor, SAVE } from './editor.js';
import { itemAfter, itemsOf } from './items.js';
import { addressOf, reviewPage, SUMMARY } from './pages/frame.js';
import { pupilPart } from './pages/pupil.js';
import { questionPart } from './pages/question.js';
import { summaryPart } from './pages/summary.js';
import { ReportUpdater } from './report-updater.js';
import { readState } from './state.js';

export interface HttpReply {
  readonly status?: number;
  readonly type?: string;
  readonly body?: string | Uint8Array;
  readonly location?: string;
}

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.json': 'application/json',
  '.transcript': 'text/plain',
  '.calls': 'text/plain',
};

const NOT_FOUND: HttpReply = { status: 404, body: 'There is no such report.\n' };

function parsedSave(body: string): ReturnType<typeof SAVE.parse> {
  try {
    return SAVE.parse(JSON.parse(body));
  } catch {
    throw new InputError('This change could not be understood.');
  }
}

export class Routes {
  private readonly editor: Editor;
  private readonly updater: ReportUpdater;

  /** Catches up at once with decisions that the reports don't show yet. */
  constructor(
    private readonly folder: string,
    warn: Warn,
  ) {
    this.editor = new Editor(folder);
    this.updater = new ReportUpdater(folder, warn);
    this.updater.follow(readState(folder));
  }

  /** `?item=ID` is a review page, and `?after=ID` leads to what needs her next. Any path is a report. */
  async get(path: string, query: URLSearchParams): Promise<HttpReply> {
    const state = readState(this.folder);
    const problem = this.updater.follow(state);
    if (path !== '') return this.report(decodePath(path));
    const view = { state, problem, items: itemsOf(state, problem === undefined) };
    const item = view.items.find(({ id }) => id === query.get('item'));
    if (item === undefined && query.get('item') !== SUMMARY)
      return { status: 303, location: addressOf(itemAfter(view.items, query.get('after') ?? undefined)) };
    if (item === undefined) this.updater.noteSeen(state);
    const part =
      item === undefined ? summaryPart(view) : item.kind === 'pupil' ? pupilPart(item, view) : questionPart(item, view);
    return { type: 'text/html', body: reviewPage(view, item, part) };
  }

  /** The reply to `undo` is the address of what was changed back. */
  post(path: string, body: string): HttpReply {
    let address = '';
    if (path === 'save') this.editor.save(parsedSave(body));
    else if (path === 'undo') address = addressOf({ id: this.editor.undo() });
    else if (path === 'retry') this.updater.forgetFailure();
    else return NOT_FOUND;
    this.updater.follow(readState(this.folder));
    return { body: address };
  }

  stop(): Promise<void> {
    return this.updater.stop();
  }

  /** Only files that we wrote are served, and only once they hold her last change. */
  private async report(path: string): Promise<HttpReply> {
    await this.updater.finished();
    if (path.startsWith(SAVED) || !isOurs(this.folder, path, readManifest(this.folder))) return NOT_FOUND;
    return { type: TYPES[extname(path)] ?? 'application/octet-stream', body: readFileSync(join(this.folder, path)) };
  }
}
