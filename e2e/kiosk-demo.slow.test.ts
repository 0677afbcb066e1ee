import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const DEMO = '/selfservekiosks/demo';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

async function expectFreshStart(page) {
  await expect(heading(page, 'Select meats')).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('0 items $0.00');
}

test('five steps offer 17 pictured products, and an empty cart cannot be confirmed', async ({
  page,
}) => {
  await page.goto(DEMO);
  await expect(page).toHaveTitle(/^Kiosk demo · /);
  await expect(page.getByText('Demo with sample products')).toBeVisible();
  await expect(button(page, 'Back')).toBeDisabled();

  const prices: number[] = [];
  for (const title of ['Select meats', 'Add sides and pantry', 'Pick sweets', 'Choose drinks']) {
    await expect(heading(page, title)).toBeVisible();
    for (const tile of await page.getByRole('listitem').all()) {
      await expect(tile.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
      prices.push(Number(/\$(\d+\.\d\d)/.exec(await tile.innerText())![1]));
    }
    await button(page, 'Continue').click();
  }
  expect([prices.length, Math.min(...prices), Math.max(...prices)]).toEqual([17, 4.9, 24.5]);
  await expect(heading(page, 'Review and checkout')).toBeVisible();
  await expect(button(page, 'Confirm order')).toBeDisabled();
  await button(page, 'Back').click();
  await expect(heading(page, 'Choose drinks')).toBeVisible();
});

test('the cart toggles, and its quantities change the total', async ({ page }) => {
  await page.goto(DEMO);
  await page.getByRole('listitem').filter({ hasText: 'ribeye' }).click({ clickCount: 2 });
  await button(page, 'Add Smoked bacon').click();
  await button(page, 'Cart, 3 items').click();
  const cart = page.getByRole('region', { name: 'Your cart' });
  await expect(cart).toContainText('Total $58.40');
  await button(cart, 'Remove one Smoked bacon').click();
  await button(cart, 'Add Dry-aged ribeye').click();
  await expect(cart.getByRole('listitem')).toHaveCount(1);
  await expect(cart).toContainText('Total $73.50');
  await button(page, 'Cart, 3 items').click();
  await expect(cart).toBeHidden();
});

test('a double tap on Continue or Back skips no step, nor the review', async ({ page }) => {
  await page.goto(DEMO);
  await button(page, 'Continue').dblclick();
  await expect(heading(page, 'Add sides and pantry')).toBeVisible();
  await button(page, 'Drinks').click();
  await button(page, 'Back').dblclick();
  await expect(heading(page, 'Pick sweets')).toBeVisible();
  await button(page, 'Drinks').click();
  await button(page, 'Add Ginger beer').click();
  await button(page, 'Continue').dblclick();
  await button(page, 'Add Ginger beer').click();
  await expect(heading(page, 'Review and checkout')).toBeVisible();
});

test('the review shows five lines at 1280x800 and counts the rest, and Start over asks first', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(DEMO);
  for (const step of ['Meats', 'Sides']) {
    await button(page, step).click();
    for (const index of [0, 1, 2, 3]) await page.getByRole('listitem').nth(index).click();
  }
  await button(page, 'Review').click();
  const lines = page.getByRole('main').getByRole('listitem');
  await expect(lines.nth(4)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('main').getByText('3 more below')).toBeInViewport();
  await lines.last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('main').getByText('more below')).toBeHidden();

  await button(page, 'Start over').click();
  await button(page, 'Keep my cart').click();
  await expect(lines).toHaveCount(8);
  await button(page, 'Start over').click();
  await button(page, 'Empty my cart').click();
  await expectFreshStart(page);
});

test('an order is placed by keyboard alone, and the kiosk then resets', async ({ page }) => {
  async function tabToAndPress(name) {
    await expect(async () => {
      await page.keyboard.press('Tab');
      await expect(button(page, name)).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await page.keyboard.press('Enter');
  }
  await page.clock.install();
  await page.goto(DEMO);
  await expect(heading(page, 'Select meats')).toBeFocused();
  await tabToAndPress('Add Dry-aged ribeye');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText('0 items $0.00');
  await expect(button(page, 'Add Dry-aged ribeye')).toBeFocused();
  await page.keyboard.press('Enter');
  for (let step = 1; step < 5; step++) await tabToAndPress('Continue');
  await tabToAndPress('Confirm order');
  await expect(page.getByRole('alert')).toHaveText('Order confirmed. Thank you!');
  await expect(page.getByRole('main')).toBeFocused();
  await page.clock.fastForward(15_000);
  await expectFreshStart(page);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1080, height: 1920 },
]) {
  test.describe(`on a touch screen ${viewport.width} px wide`, () => {
    test.use({ viewport, hasTouch: true });

    test('every state is accessible, with targets of 64 px', async ({ page, baseURL }) => {
      async function expectTouchable() {
        await expectUsable(page);
        const sides = await page
          .locator('button:visible, a:visible')
          .evaluateAll((all: HTMLElement[]) =>
            all.flatMap((one) => [one.offsetWidth, one.offsetHeight]),
          );
        expect(Math.min(...sides)).toBeGreaterThanOrEqual(64);
      }
      const errors = await collectErrors(page);
      const origins = new Set();
      page.on('request', (request) => origins.add(new URL(request.url()).origin));
      await page.clock.install();
      await page.goto(DEMO);
      await button(page, 'Add Dry-aged ribeye').tap();
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
      await expectTouchable();
      await button(page, 'Cart, 1 item').tap();
      await expectTouchable();
      await button(page, 'Review order').tap();
      await expectTouchable();
      await page.clock.fastForward(60_000);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectTouchable();
      await button(page, 'Keep ordering').tap();
      await button(page, 'Confirm order').tap();
      await expect(page.getByRole('alert')).toBeVisible();
      await expectTouchable();
      expect(errors).toEqual([]);
      expect([...origins]).toEqual([baseURL]);
    });
  });
}
