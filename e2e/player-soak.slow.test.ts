import { createEditor } from '../scripts/tasks/soak/editor.ts';
import { grownPastLimit, NO_COMPILERS } from '../scripts/tasks/soak/figures.ts';
import { SCENES } from '../scripts/tasks/soak/scenes.ts';
import { startSoakSite } from '../scripts/tasks/soak/site.ts';
import { soak } from '../scripts/tasks/soak/soak.ts';
import { expect, test } from './support/test.ts';

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, NO_COMPILERS] }),
    { scope: 'worker' },
  ],
});

let site;
test.beforeAll(async () => (site = await startSoakSite()));
test.afterAll(() => site.stop());

for (const [name, createScene] of Object.entries(SCENES)) {
  test(`${name}: stays the same size through edits and disconnects`, async ({
    page,
    playwright,
    owner,
  }) => {
    // Hundreds of changes take over a minute beside other tests.
    test.slow();
    const extraHTTPHeaders = { cookie: owner.cookie };
    const api = await playwright.request.newContext({ baseURL: owner.url, extraHTTPHeaders });
    const scene = await createScene(await createEditor(api, site.url));

    const result = await soak({ page, scene, warmUpChanges: 100, changes: 250 });
    expect(result.connections).toBeGreaterThan(3);
    expect(grownPastLimit(result.before, result.after), JSON.stringify(result)).toEqual([]);
  });
}
