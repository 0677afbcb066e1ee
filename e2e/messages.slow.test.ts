import { addLayout } from '#server/testing/layouts.ts';
import { rss, startPublisher } from '#server/testing/publisher.ts';
import { addScreen, addShop, addWall } from '#server/testing/screens.ts';
import { addStaff } from '#server/testing/staff.ts';
import { HOLD_MS, lapMsOf } from '#shared/messages/turns.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { test } from './support/network.ts';
import { removeNewerBuiltIns, spoilZoneRules } from './support/old-tv.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expectShowing, openLink, whatIsStored } from './support/paired-tv.ts';
import { onAir, openDisplay } from './support/player.ts';
import { expect, signIn } from './support/test.ts';

test.use({ viewport: { width: 960, height: 540 } });

const LONG = 'The lift is out of order today, so please take the stairs or ask us for help. ';

const strip = (tv) => tv.locator('[data-strip]');
const line = (tv) => tv.locator('[data-strip-line]');
const write = (owner, text, fields = {}) => owner.ok('POST', '/api/messages', { text, ...fields });
const end = (owner, { id }) => owner.ok('DELETE', `/api/messages/${id}`);
const heightOf = async (locator) => Math.round((await locator.boundingBox()).height);

test('a counter worker writes one message however it goes, and ends it', async ({
  page,
  context,
  owner,
  baseURL,
}) => {
  await addShop(owner);
  await write(owner, 'Closed on Monday');
  await signIn(context, await addStaff(owner, 'counter', undefined, { name: 'Cass' }), baseURL);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/counter');
  await page.getByRole('link', { name: 'Write a message' }).click();
  const field = page.getByRole('textbox', { name: 'Message' });
  const send = page.getByRole('button', { name: 'Show it now' });
  const rows = page.getByRole('region', { name: 'Running now' }).getByRole('listitem');
  await expect(field).toBeFocused();
  await expect(page.getByText('No paired screen can show it just now.')).toBeVisible();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Please enter the message.');
  await field.fill('Back at <b>two</b>');
  await expect(line(page)).toHaveText('Back at <b>two</b>');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('radio', { name: /^15/ }).check();
  await loseNextReply(page, '/api/messages');
  await send.click();
  await expect(rows).toHaveCount(2);
  await expect(page.getByRole('alert')).toContainText(/connection|reach/i);
  await send.dblclick();
  await expect(field).toHaveValue('');
  await expect(rows).toHaveText([
    /^Back at <b>two<\/b>For .+, ends in 1[45] minutesWritten by CassEnd$/,
    /^Closed on Monday.*so you cannot end it\.$/,
  ]);
  await expectUsable(page);

  await page.getByRole('button', { name: /^End the message/ }).click();
  await expect(rows).toHaveCount(1);
});

test('on an old TV a video plays on above the strip, which an urgent message covers', async ({
  page,
  owner,
}) => {
  const errors = await collectErrors(page);
  await removeNewerBuiltIns(page);
  const item = await owner.addVideo();
  await openLink(page, owner);
  await expectShowing(page, item);
  const stage = await onAir(page).evaluateHandle((element) => element.parentElement);

  const short = await write(owner, 'Running late');
  await expect(line(page)).toHaveAttribute('data-strip-line', 'still');
  await expect.poll(() => heightOf(onAir(page))).toBe(491);
  const long = await write(owner, LONG);
  await expect(line(page)).toHaveAttribute('data-strip-line', 'moving');
  await expect(line(page)).toHaveText(`${LONG.trim()}Running late`);
  await end(owner, long);
  await end(owner, short);
  await expect(strip(page)).toHaveCount(0);
  await expect.poll(() => heightOf(onAir(page))).toBe(540);
  expect(await stage.evaluate((element) => element.isConnected)).toBe(true);

  const last = await write(owner, 'Running late');
  await expect(strip(page)).toBeVisible();
  const urgent = await owner.ok('POST', '/api/takeovers', { title: 'Fire drill' });
  await expect(strip(page)).toHaveCount(0);
  await owner.ok('DELETE', `/api/takeovers/${urgent.id}`);
  await expect(line(page)).toHaveText('Running late');

  // It is ended while the TV is off.
  const storedMessages = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await storedMessages()).toContain('Running late');
  await page.goto('about:blank');
  await end(owner, last);
  await page.goto('/screen');
  await expectShowing(page, item);
  await expect.poll(storedMessages).not.toContain('Running late');
  await expect(strip(page)).toHaveCount(0);
  expect(errors).toEqual([]);
});

/** Where the line starts, in widths of this panel, and when, by the machine's true clock. */
const placeOf = (tv) =>
  line(tv).evaluate(async (element) => {
    const at = performance.timeOrigin + (await new Promise<number>(requestAnimationFrame));
    const { left, width } = element.firstChild.getBoundingClientRect();
    return { at, left: left / innerWidth, lap: width / innerWidth };
  });

test('unlike panels keep still text off the bezel, meet at the seam, and show the last of five whole', async ({
  page,
  browser,
  owner,
  baseURL,
}) => {
  await owner.addAnnouncement();
  const panels = [await addScreen(owner), await addScreen(owner)];
  await addWall(owner, panels, { feedId: owner.feedId });
  const texts = [1, 2, 3, 4, 5].map((number) => `This is message number ${number} of five`);
  await page.goto(`/screen#${panels[0].token}`);
  await write(owner, texts[4]);
  await expect(line(page)).toBeInViewport({ ratio: 1 });
  for (const text of texts.slice(0, 4).toReversed()) await write(owner, text);
  await expect(line(page)).toHaveText(texts.join(''));

  const late = await browser.newPage({ baseURL, viewport: { width: 1366, height: 768 } });
  await late.addInitScript(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() - 3 * 365 * 86_400_000;
    // It is slow too, so its last frame is long past by the time that it sets the line going.
    const animate: Element['animate'] = Reflect.get(Element.prototype, 'animate');
    Element.prototype.animate = function (...call) {
      const animation = animate.apply(this, call);
      const until = performance.now() + 150;
      while (performance.now() < until);
      return animation;
    };
  });
  await late.goto(`/screen#${panels[1].token}`);
  await expect(line(late)).toHaveAttribute('data-strip-line', 'moving');
  await expect
    .poll(async () => {
      const [one, other] = await Promise.all([page, late].map(placeOf));
      const behindMs = ((one.left - other.left - 1) / one.lap) * lapMsOf(texts);
      return one.left < 0 ? Math.abs(behindMs - (other.at - one.at)) : Infinity;
    })
    .toBeLessThan(33);
  await late.close();

  const isEverWhole = await line(page).evaluate((element) => {
    const [animation] = element.getAnimations();
    const lapMs = animation.effect.getTiming().duration;
    return Array.from({ length: 50 }, (_, step) => (step * lapMs) / 50).some((ms) => {
      animation.currentTime = ms;
      const { left, right } = element.firstChild.lastChild.getBoundingClientRect();
      return left >= 0 && right <= innerWidth;
    });
  });
  expect(isEverWhole).toBe(true);
});

test('a kept strip starts offline in its shop’s time, and goes back to headlines on time', async ({
  page,
  owner,
  network,
}) => {
  const publisher = await startPublisher();
  const { url } = publisher.publish(rss(['Bridge reopens']));
  const { id: sourceId } = await owner.ok('POST', '/api/sources', { kind: 'news', url });
  await publisher.stop();
  await owner.addAnnouncement();
  const kept = { hasLogo: true, hasClock: true, hasDate: true, sourceId };
  const layout = await addLayout(owner, [owner.feedId], { strip: kept });
  const shop = await addShop(owner, { timeZone: 'Asia/Kathmandu' });
  await spoilZoneRules(page);
  await page.clock.install({ time: new Date('2001-01-01') });
  const screen = await openLink(page, owner, { shopId: shop.id, layoutId: layout.id });
  await expect(line(page)).toHaveText('Bridge reopens');
  const minutesThere = () => new Date(Date.now() + 345 * 60_000).toISOString().slice(13, 16);
  await expect(async () =>
    expect(await strip(page).textContent()).toContain(minutesThere()),
  ).toPass();

  await write(owner, 'Running late', { minutes: 5 });
  await expect(line(page)).toHaveText('Running late');
  await screen.expectReport({ downloads: { held: 1, total: 1 } });
  network.fail();
  await page.goto('about:blank');
  await page.goto('/screen');
  await expect(line(page)).toHaveText('Running late');
  await page.clock.fastForward('05:00');
  await expect(line(page)).toHaveText('Bridge reopens');

  await screen.remove();
  network.restore();
  await expect.poll(async () => (await whatIsStored(page)).notes).toEqual([]);
});

test('right-to-left text runs the other way, and reduced motion turns pages', async ({
  page,
  owner,
}) => {
  await page.clock.install();
  await openDisplay(page, owner);
  const arabic = await write(owner, 'المصعد معطل اليوم، يرجى استخدام الدرج 🙏 '.repeat(3));
  await expect(line(page)).toHaveAttribute('data-strip-line', 'moving');
  await expect
    .poll(() => line(page).evaluate((it) => new DOMMatrix(getComputedStyle(it).transform).m41))
    .toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await end(owner, arabic);
  const text = LONG.repeat(2).trim();
  await write(owner, text);
  const words = strip(page).getByText(text);
  const footOf = async (locator) =>
    Math.round(await locator.evaluate((it) => it.getBoundingClientRect().bottom));
  expect(await footOf(words)).toBeGreaterThan(560);
  await expect(line(page)).toHaveCount(0);
  await page.clock.runFor(lapMsOf([text]) - HOLD_MS);
  await expect.poll(() => footOf(words)).toBe(540);
});
