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
