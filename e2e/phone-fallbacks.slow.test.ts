import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { button } from './support/kiosk.ts';
import { collectErrors } from './support/page-checks.ts';
import { expectPlaced, nameField, openCafe, radio, title } from './support/phone-checkout.ts';
import { cartBar, PHONE } from './support/phone-menu.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, businessZone: NOON_ZONE });

/** Misspells these words in the page's files, so that the browser knows them no more. */
const takeAway = (page, owner, words, files = /\.css$/) =>
  page.route(files, async (route) => {
    const response = await route.fetch({
      url: owner.url + new URL(route.request().url()).pathname,
    });
    await route.fulfill({ response, body: (await response.text()).replace(words, '$&x') });
  });

test('an order can be placed without what Safari 15 lacks', async ({ page, owner }) => {
  const cafe = await openCafe(owner);
  await takeAway(page, owner, /container(-type)?|color-mix|user-invalid/g);
  await page.addInitScript(() => {
    for (const name of ['popover', 'showPopover']) delete HTMLElement.prototype[name];
    for (const name of ['toSorted', 'toReversed', 'with'])
      Reflect.deleteProperty(Array.prototype, name);
  });
  const errors = await collectErrors(page);
  await page.goto(cafe.path);
  await button(page, 'Add Bun').press('Enter');

  // Checkout comes up in the same place, so the second tap of two has to land on the cover.
  const covered = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('click', ({ clientX, clientY }) =>
          setTimeout(() => resolve(document.elementFromPoint(clientX, clientY).className)),
        ),
      ),
  );
  await cartBar(page).tap();
  expect(await covered).toBe('press-cover');
  await expect(title(page, 'Your cart')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCSS('display', 'grid');

  await button(page, 'Checkout').press('Enter');
  await expect(nameField(page)).toHaveCSS('border-top-style', 'solid');
  await nameField(page).fill('Zoë');
  await radio(page, 'Choose a time').press('Space');
  await radio(page, /^Tomorrow/).press('Space');
  // A day with no opening hours is shown from its morning.
  await radio(page, '09:00').press('Space');
  await button(page, 'Place order').press('Enter');
  await expectPlaced(page);
  await expect(page.getByText('too old')).toBeHidden();
  expect(errors).toEqual([]);
});

test('a browser that is older still is told so', async ({ page, owner }) => {
  const cafe = await openCafe(owner);
  await takeAway(page, owner, /1dvh/g, /\.(css|js)$/);
  await page.goto(cafe.path);
  await expect(page.getByText('This browser is too old')).toBeInViewport();
  await expect(page.getByRole('main')).toHaveCount(0);
});

test('a menu that cannot be drawn leaves a message, and a way on', async ({ page, owner }) => {
  const { shopId, path } = await openCafe(owner);
  await (await tapEditorLink(page)).cut();
  await page.route(
    `**/api/ordering/${shopId}`,
    async (route) => {
      const json = await owner.ok('GET', `/api/ordering/${shopId}`);
      json.menu.products[0].name = {};
      await route.fulfill({ json });
    },
    { times: 1 },
  );
  await page.goto(path);
  await expect(page.getByRole('main')).toContainText('Something went wrong');
  await button(page, 'Try again').tap();
  await expect(button(page, 'Add Bun')).toBeVisible();
});
