import { addFeed, addScreen, addWall, screenOf } from '#server/testing/screens.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 } });

async function openTvs(context, owner, names) {
  const tvs = [];
  for (const name of names) {
    const [screen, page] = [await addScreen(owner, { name }), await context.newPage()];
    await page.setViewportSize({ width: 480, height: 270 });
    await page.goto(`/screen#${screen.token}`);
    tvs.push({ ...screen, page, pattern: page.locator('[data-test-pattern]') });
  }
  return tvs;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const place = (page, name) => page.getByRole('radio', { name });

test('a wall of portrait TVs is set up from a phone, by the numbers that they show', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const feed = await addFeed(owner, 'Menu');
  const content = await owner.announcement({ title: 'Fresh pies' });
  await owner.ok('POST', `/api/feeds/${feed.id}/items`, { content });
  const [right, left, door] = await openTvs(context, owner, ['Right', 'Left', 'Door']);
  for (const { id } of [left, right])
    await owner.ok('PATCH', `/api/screens/${id}`, { isDarkWhenClosed: true, playsSound: true });
  await page.goto('/walls');
  await page.getByRole('link', { name: 'Set up a wall' }).click();
  await page.getByLabel('Screens down').selectOption('2');
  await expect(page.getByText('needs 4 screens, and the shop has 3 free')).toBeVisible();
  await page.getByLabel('Screens down').selectOption('1');
  await button(page, 'Show numbers on the TVs').click();

  for (const [index, { pattern }] of [right, left, door].entries())
    await expect(pattern).toHaveAttribute('data-test-pattern', String(index + 1));

  // A colleague's numbers replace these, and would be read off the TVs in good faith.
  await owner.ok('POST', '/api/test-patterns', { screenIds: [left.id, right.id] });
  await expect(right.pattern).toHaveAttribute('data-test-pattern', '2');
  await button(page, 'Show my numbers').click();
  await expect(right.pattern).toHaveAttribute('data-test-pattern', '1');
  await expect(button(page, 'Show my numbers')).toHaveCount(0);

  await button(page, 'Save the wall').click();
  await expect(page.getByRole('alert')).toHaveText('Choose a screen for every place on the wall.');
  await button(page, 'Number 2, Left').dblclick();
  await expect(place(page, 'Row 1, column 2: Empty')).toBeChecked();
  await button(page, 'Number 1, Right').click();
  await expect(door.pattern).toHaveCount(0);

  await button(page, 'Turn this one').click();
  await expect(page.getByText('not all the same shape')).toBeVisible();
  await place(page, 'Row 1, column 1').click();
  await button(page, 'Turn this one').click();
  const { width, height } = await place(page, 'Row 1, column 1').boundingBox();
  expect(width / height).toBeCloseTo(9 / 16, 1);

  // A 55-inch TV on its side is 684.9 mm wide. The last gap is the first again, whose reply was lost.
  await loseNextReply(page, '/api/test-patterns');
  for (const [gap, edge] of [
    ['20,5', /^705\.[34]/],
    ['40', /^724\./],
    ['20,5', /^705\./],
  ]) {
    await page.getByLabel('Gap side by side (mm)', { exact: true }).last().fill(gap);
    await expect(right.pattern.locator('svg').first()).toHaveAttribute('viewBox', edge);
  }
  await page.getByLabel('Feed or layout').selectOption({ label: 'Menu' });
  await expect(page.getByRole('figure').getByText('Fresh pies')).toBeVisible();
  await expectUsable(page);
  expect(await screenOf(owner, left.id)).toMatchObject({ rotation: 0, feedId: owner.feedId });

  await loseNextReply(page, '/api/walls');
  await button(page, 'Save the wall').click();
  await expect(page.getByRole('alert')).toContainText(/connection|network/i);
  await button(page, 'Save the wall').click();
  await expect(page.getByRole('link', { name: /Video wall.*2 × 1.*Online/ })).toBeVisible();
  await expect(left.pattern).toHaveCount(0);
  await expect(left.page.getByText('Fresh pies')).toBeVisible();
  expect(await owner.ok('GET', '/api/walls')).toMatchObject([
    {
      screenIds: [left.id, right.id],
      rotations: [90, 90],
      columnGapMm: 20.5,
      feedId: feed.id,
      isDarkWhenClosed: true,
      soundScreenId: right.id,
    },
  ]);
});

test('a wall is mended by keyboard beside a colleague, and leaving changes nothing', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const [left] = await openTvs(context, owner, ['Left']);
  const [broken, spare] = [await addScreen(owner), await addScreen(owner, { name: 'Spare' })];
  const wall = await addWall(owner, [left, broken]);
  const path = `/walls/${wall.id}`;
  await page.goto(path);
  await expect(page.getByText('Offline: Window.')).toBeVisible();

  await page.getByRole('switch', { name: 'Test pattern' }).click();
  await button(page, 'Turn all').click();
  await expect(left.pattern).toBeVisible();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await button(page, 'Leave').click();
  await expect(left.pattern).toHaveCount(0);
  await page.goto(path);
  await page.getByRole('switch', { name: 'Test pattern' }).click();
  await expect(left.pattern).toBeVisible();
  await page.reload();
  await expect(left.pattern).toHaveCount(0);
  expect(await owner.ok('GET', '/api/walls')).toEqual([wall]);

  await owner.ok('DELETE', `/api/screens/${broken.id}`);
  await expect(place(page, 'Row 1, column 2: Empty')).toBeAttached();
  await place(page, 'Row 1, column 1').press('ArrowRight');
  await button(page, 'Number 2, Spare, offline').press('Enter');
  await button(page, 'Number 1, Left').press('Enter');
  await owner.ok('PATCH', `/api${path}`, { inches: 43 });
  await page.getByLabel('Wall name').press('Enter');
  await page.getByRole('link', { name: /Counter.*1 screen offline/ }).click();
  expect(await owner.ok('GET', `/api${path}`)).toMatchObject({
    screenIds: [spare.id, left.id],
    inches: 43,
  });

  await button(page, 'Remove the wall').click();
  await button(page, 'Remove').click();
  await expect(page.getByText('Several TVs, one picture')).toBeVisible();
});
