import { expect, test } from '@playwright/test';
import { build } from 'esbuild';

// The demo's action never fails, so the kiosk is mounted here with one that the test settles.
const SHOP = `
  import { createRoot } from 'react-dom/client';
  import { Kiosk } from '#client/ordering/kiosk.tsx';

  const PLAIN = { description: '', allergens: [], unit: 'each', soldOut: false };
  createRoot(document.querySelector('div')).render(
    <Kiosk
      name="Tea room"
      tagline="Order here"
      products={[{ ...PLAIN, id: 'sencha', name: 'Sencha', group: 'tea', priceCents: 350 }]}
      steps={[{ group: 'tea', label: 'Tea', title: 'Choose a tea' }]}
      currency={{ code: 'GBP', locale: 'en-GB' }}
      onSubmit={(lines) => window.submit(lines)}
    />,
  );`;

test('a double tap submits once, and a failure keeps the cart for another try', async ({
  page,
}) => {
  const calls: { lines; resolve; reject }[] = [];
  await page.exposeFunction(
    'submit',
    (lines) => new Promise((resolve, reject) => calls.push({ lines, resolve, reject })),
  );
  const { outputFiles } = await build({
    stdin: { contents: SHOP, loader: 'jsx', resolveDir: '.' },
    bundle: true,
    jsx: 'automatic',
    outdir: 'unwritten',
    write: false,
  });
  await page.setContent('<div></div>');
  await page.addScriptTag({ content: outputFiles.find(({ path }) => path.endsWith('.js'))!.text });

  const confirm = page.getByRole('button', { name: 'Confirm order' });
  await page.getByRole('button', { name: 'Add Sencha' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await confirm.dblclick();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Back' })).toBeDisabled();
  await expect.poll(() => calls.length).toBe(1);

  calls[0]!.reject(new Error('The till is off.'));
  await expect(page.getByRole('alert')).toContainText('We couldn’t place your order.');
  await expect(page.getByRole('status')).toHaveText('1 item £3.50');

  await confirm.click();
  await expect.poll(() => calls.length).toBe(2);
  expect(calls[1]!.lines).toMatchObject([{ product: { id: 'sencha' }, quantity: 1 }]);
  calls[1]!.resolve({ note: 'Your number is 12.' });
  await expect(page.getByRole('alert')).toHaveText('Order confirmed. Thank you!');
  await expect(page.getByText('Your number is 12.')).toBeVisible();
  await page.getByRole('button', { name: 'Start a new order' }).click();
  await expect(page.getByRole('status')).toHaveText('0 items £0.00');
});
