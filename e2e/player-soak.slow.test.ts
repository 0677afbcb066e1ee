import { grownPastLimit } from '../scripts/tasks/soak/figures.ts';
import { soak } from '../scripts/tasks/soak/soak.ts';
import { expect, test } from './support/test.ts';

test('stays the same size through edits and disconnects', async ({ page, playwright, owner }) => {
  const extraHTTPHeaders = { cookie: owner.cookie };
  const api = await playwright.request.newContext({ baseURL: owner.url, extraHTTPHeaders });
  const displayUrl = `/display/${owner.key}`;

  const result = await soak({ page, api, displayUrl, warmUpChanges: 100, changes: 250 });
  expect(result.connections).toBeGreaterThan(3);
  expect(grownPastLimit(result.before, result.after), JSON.stringify(result)).toEqual([]);
});
