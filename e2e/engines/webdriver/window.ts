import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Key, type WebElement } from 'selenium-webdriver';
import { expect } from '../support/test.ts';
import type { Size, startEngine } from './engines.ts';

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };
export const TV = { width: 1920, height: 1080 };

const PATIENCE = { timeout: 30_000, intervals: [50, 100, 250] };
const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve(
    '@testing-library/dom/dist/@testing-library/dom.umd.min.js',
  ),
  'utf8',
);

type Engine = Awaited<ReturnType<typeof startEngine>>;
/** With none, a field is found by its label. */
type Role = string | null;
type Name = string | RegExp;

/** Runs in the page. All that is outside a modal dialog is inert, so it is left out. */
function findInPage(role, name, isPattern) {
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const matcher = isPattern ? new window.RegExp(name) : name;
  const { queryByRole, queryByLabelText } = window.TestingLibraryDom;
  return role ? queryByRole(scope, role, { name: matcher }) : queryByLabelText(scope, matcher);
}

/** Runs in the page. WebDriver would press a control that is moving, covered or disabled. */
async function aimInPage(element) {
  const isOnTop = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const place = () => JSON.stringify(element.getBoundingClientRect());
  if (!isOnTop()) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const before = place();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  window.awaitsClick = true;
  element.addEventListener('click', () => (window.awaitsClick = false), { once: true });
  return place() === before && isOnTop() && !element.matches(':disabled, [aria-disabled=true]');
}

/** Opens a window, and gives what a person does in it. Each step waits until it can be done. */
export async function openWindow(engine: Engine, origin: string, size: Size) {
  const { driver } = engine;
  await driver.switchTo().newWindow('window');
  const handle = await driver.getWindowHandle();

  async function toFront() {
    if ((await driver.getWindowHandle()) !== handle) await driver.switchTo().window(handle);
  }

  async function evaluate<Result>(script: (...args) => Result, ...args): Promise<Awaited<Result>> {
    await toFront();
    return driver.executeScript(script, ...args);
  }

  async function findNow(role: Role, name: Name): Promise<WebElement> {
    if (await evaluate(() => !window.TestingLibraryDom)) {
      // Firefox gives each script built-ins of its own, so these are the page's.
      await driver.executeScript(
        `const globalThis = window, { RegExp } = window; ${TESTING_LIBRARY}`,
      );
    }
    const isPattern = name instanceof RegExp;
    return evaluate(findInPage, role, isPattern ? name.source : name, isPattern);
  }

  async function find(role: Role, name: Name, use?: (element: WebElement) => Promise<void>) {
    let element: WebElement;
    await expect(async () => {
      element = await findNow(role, name);
      if (!element) throw new Error(`There is no ${role ?? 'field'} named ${name}.`);
      await use?.(element);
    }).toPass(PATIENCE);
    return element!;
  }

  const click = (name: Name, role: Role = 'button') =>
    find(role, name, async (element) => {
      if (!(await evaluate(aimInPage, element)))
        throw new Error(`${name} is moving, covered or disabled.`);
      await element.click();
      // The page may have begun to ignore presses in the moment between.
      if (await evaluate(() => window.awaitsClick)) throw new Error(`The click missed ${name}.`);
    });

  const poll = (script: (...args) => unknown, ...args) =>
    expect.poll(() => evaluate(script, ...args), PATIENCE);

  const page = {
    evaluate,
    find,
    click,
    poll,

    async resize(to: Size) {
      await toFront();
      await engine.resize(to);
      await poll(() => ({ width: innerWidth, height: innerHeight })).toEqual(to);
    },
    async goto(path: string) {
      await toFront();
      await driver.get(origin + path);
    },
    async navigate(way: 'back' | 'refresh') {
      await toFront();
      await driver.navigate()[way]();
    },
    /** Types over whatever the field holds. */
    async type(label: Name, text: string) {
      const field = await click(label, null);
      await field.sendKeys(Key.chord(Key.CONTROL, 'a'));
      await field.sendKeys(text);
    },
    async press(...keys: string[]) {
      await toFront();
      await driver
        .actions()
        .sendKeys(...keys)
        .perform();
    },
    async attach(label: Name, path: string) {
      await (await find(null, label)).sendKeys(resolve(path));
    },
    /** For assertions on the words that an element shows, with its spaces made plain. */
    text: (selector = 'body') =>
      poll((css) => document.querySelector(css)?.innerText.replace(/\s+/g, ' ') ?? '', selector),
    async screenshot() {
      await toFront();
      return Buffer.from(await driver.takeScreenshot(), 'base64');
    },
  };
  await page.resize(size);
  return page;
}
