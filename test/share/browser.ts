// Drives a pupil's page in a real browser. Puppeteer is used since it can drive Debian's own Firefox.
import { pathToFileURL } from 'node:url';
import { type Browser, launch, type Page } from 'puppeteer-core';
import which from 'which';

export const BROWSERS = ['chromium', 'firefox-esr'] as const;
export type BrowserName = (typeof BROWSERS)[number];

const PATIENCE = { timeout: 120_000, polling: 20 };

/** Neither browser may look up a name, so none of its own background requests leaves the machine. */
export function launchBrowser(name: BrowserName): Promise<Browser> {
  const executablePath = which.sync(name);
  if (name === 'firefox-esr')
    return launch({ browser: 'firefox', executablePath, extraPrefsFirefox: { 'network.dns.disabled': true } });
  const offline = [
    '--disable-component-update',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({ executablePath, args: ['--disable-gpu', ...offline, ...asRoot] });
}

export class PupilPage {
  constructor(readonly page: Page) {}

  /** `place` is a file's path or an address. */
  static async open(browser: Pick<Browser, 'newPage'>, place: string): Promise<PupilPage> {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(place.startsWith('http') ? place : pathToFileURL(place).href);
    await page.waitForSelector('.cm-content');
    return new PupilPage(page);
  }

  text(selector: string): Promise<string> {
    return this.page.evaluate(`document.querySelector(${JSON.stringify(selector)}).innerText`) as Promise<string>;
  }

  /** The lines that the editor has on the screen. */
  program(): Promise<string> {
    const lines = "[...document.querySelectorAll('.cm-line:not(:has(.cm-placeholder))')]";
    return this.page.evaluate(`${lines}.map((line) => line.textContent).join('\\n')`) as Promise<string>;
  }

  async until(condition: string): Promise<void> {
    await this.page.waitForFunction(condition, PATIENCE);
  }

  /** Drops a file on the page, and waits until it is in the editor or has been refused. */
  async drop(name: string, content: string | Uint8Array): Promise<void> {
    await this.page.evaluate(`new Promise((resolve) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array([${Buffer.from(content).join()}])], ${JSON.stringify(name)}));
      const observer = new MutationObserver(resolve);
      for (const id of ['file-name', 'trouble']) observer.observe(document.getElementById(id), { childList: true });
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }).then(() => {})`);
  }

  async emptyEditor(): Promise<void> {
    const { keyboard } = this.page;
    await this.page.click('.cm-content');
    await keyboard.down('Control');
    await keyboard.press('a');
    await keyboard.up('Control');
    await keyboard.press('Backspace');
  }

  /** Gives the status, once the program has ended or waits for a line. */
  async settled(): Promise<string> {
    await this.until("!document.querySelector('[role=status]').textContent.endsWith('…')");
    return this.text('[role=status]');
  }

  async press(button: 'run' | 'check' | 'stop'): Promise<string> {
    await this.page.click(`#${button}`);
    return this.settled();
  }

  /** Types lines at the terminal. */
  async type(...lines: string[]): Promise<string> {
    for (const line of lines) {
      await this.page.keyboard.type(`${line}\n`);
      await this.settled();
    }
    return this.settled();
  }

  /** Each criterion's title, and the class of its badge. */
  criteria(): Promise<string[][]> {
    return this.page.evaluate(`[...document.querySelectorAll('#feedback .criteria tr')].map((row) =>
      [row.querySelector('th').textContent.trim(), row.querySelector('.badge').classList[1]])`) as Promise<string[][]>;
  }
}
