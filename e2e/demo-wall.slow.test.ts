import { withLifetime } from '#server/platform/runtime/lifetime.ts';
import { startDemo } from '../scripts/tasks/start-demo.ts';
import { expect, test } from './support/test.ts';

test('the demo’s wall plays in one window, and no other server lets a screen be framed', async ({
  page,
  owner,
  request,
}) => {
  await withLifetime(async (lifetime) => {
    const demo = await startDemo(lifetime);
    await page.goto(demo.wallUrl);
    const panels = [1, 2, 3].map((place) => page.getByTitle(`Panel ${place}`).contentFrame());
    for (const panel of panels) await expect(panel.locator('[data-on-air]')).toHaveCount(1);
    const lefts = await Promise.all(
      panels.map((panel) =>
        panel
          .locator('[data-strip]')
          .evaluate((strip) => strip.getBoundingClientRect().left / innerWidth),
      ),
    );
    expect(lefts.map((left) => Math.abs(Math.round(left)))).toEqual([0, 1, 2]);

    const policyOf = async (url) => (await request.get(url)).headers()['content-security-policy'];
    expect(await policyOf(`${demo.url}/screen`)).toContain("frame-ancestors 'none'");
    expect(await policyOf(`${owner.url}/screen?panel=1`)).toContain("frame-ancestors 'none'");
  });
});
