import { addScreen } from '#server/testing/screens.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

test('alerts are listed with what became of their mail', async ({ page, signedIn }) => {
  await addScreen(signedIn);
  const screens = ['Window', 'Door', 'Till'].map((name) => ({ name, shopName: 'Harbour' }));
  const alert = { at: new Date().toISOString(), screens, screenCount: 40 };
  const alerts = [
    { ...alert, id: 'back', news: 'back online', mail: 'failed' },
    { ...alert, id: 'gone', news: 'offline', mail: 'sent' },
  ];
  // A real alert takes five minutes to come. The server's tests raise those.
  await page.routeWebSocket(/socket\.io/, (browser) =>
    browser
      .connectToServer()
      .onMessage((packet) =>
        browser.send(String(packet).replace('"alerts":[]', `"alerts":${JSON.stringify(alerts)}`)),
      ),
  );

  for (const path of ['/screens', '/client']) {
    await page.goto(path);
    await expect(page.getByRole('region', { name: 'Alerts' }).getByRole('listitem')).toHaveText([
      /Window, Door, Till and 37 more.*Back online.*Email not sent/,
      /Found offline.*Emailed/,
    ]);
    await expectUsable(page);
  }
});
