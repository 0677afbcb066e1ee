import { expectAccessible } from './axe.ts';
import { expect } from './test.ts';

/** No axe violation, and nothing wider than the window. */
export async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** A list that gathers console errors, uncaught exceptions and security policy violations. */
export async function collectErrors(page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()));
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) =>
      console.error(event.violatedDirective, event.blockedURI),
    );
  });
  return errors;
}

/** Runs in the page. The links' and buttons' labels that leave the window or run together. */
export function findCrowded(nav) {
  const labels = [...nav.querySelectorAll('a, button')]
    .filter((control) => control.checkVisibility())
    .map((control) => {
      const range = new Range();
      range.selectNode(control.lastChild);
      return { text: control.textContent, box: range.getBoundingClientRect() };
    });
  const isOutside = ({ left, right, bottom }) =>
    left < 0 || right > innerWidth || bottom > innerHeight;
  const isNear = (one, other) =>
    one !== other &&
    one.top < other.bottom &&
    other.top < one.bottom &&
    one.left < other.right + 8 &&
    other.left < one.right + 8;
  return labels
    .filter(({ box }) => isOutside(box) || labels.some((other) => isNear(box, other.box)))
    .map(({ text }) => text);
}
