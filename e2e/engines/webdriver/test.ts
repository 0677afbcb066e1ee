import { writeFile } from 'node:fs/promises';
import { expect, test as base } from '../support/test.ts';
import { startEngine, type EngineName, type Size } from './engines.ts';
import { HOSTS, startProxy } from './proxy.ts';
import { openWindow } from './window.ts';

export { expect };

type Page = Awaited<ReturnType<typeof openWindow>>;
type Open = (size: Size, host?: keyof typeof HOSTS) => Promise<Page>;

export const test = base.extend<{ engineName: EngineName; pageErrors: string[]; open: Open }>({
  engineName: ['WebKit', { option: true }],

  /** Any that are left in the list fail the test. */
  pageErrors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },

  /** Opens a window of a new browser. Windows on one host share its cookies and storage. */
  open: async ({ engineName, xDisplay, product, pageErrors }, use, info) => {
    const proxy = await startProxy(product.port, (error) => pageErrors.push(error));
    const engine = await startEngine(engineName, xDisplay, proxy.address);
    const pages: Page[] = [];
    await use(async (size, host = 'plain') => {
      pages.push(await openWindow(engine, `http://${HOSTS[host]}:${product.port}`, size));
      return pages.at(-1)!;
    });
    try {
      if (info.status === info.expectedStatus) return;
      await info.attach('browser log', { body: engine.log() });
      for (const [index, page] of pages.entries())
        await writeFile(info.outputPath(`window-${index + 1}.png`), await page.screenshot());
    } finally {
      await engine.stop();
      proxy.close();
    }
  },
});
