import { signUp } from '#server/testing/client.ts';
import { startProduct } from '#server/testing/product.ts';
import { addScreen } from '#server/testing/screens.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, signIn, test } from './support/test.ts';

test('with no mail server, Screens says that no mail will come', async ({ page, context }) => {
  const product = await startProduct();
  try {
    const owner = await signUp(product.url);
    await signIn(context, owner, product.url);
    await page.goto(`${product.url}/screens`);
    await expect(page.getByText('No email will come')).toBeVisible();
    await addScreen(owner);
    await expect(page.getByRole('region', { name: 'Alerts' })).toContainText('No email will come');
  } finally {
    await product.dispose();
  }
});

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
