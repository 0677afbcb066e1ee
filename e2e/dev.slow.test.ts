import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { signUp } from '#server/testing/client.ts';
import { freePort, makeTempFolder } from '#server/testing/product.ts';

const SOURCES = /^(client|server|shared|scripts|package\.json|tsconfig.*|vite\.config\.ts)$/;

/** A copy of the source that the test may edit, using the installed packages. */
async function copyProject() {
  const project = await makeTempFolder();
  for (const name of await readdir('.')) {
    if (SOURCES.test(name)) await cp(name, join(project, name), { recursive: true });
  }
  await mkdir(join(project, 'node_modules'));
  for (const name of await readdir('node_modules')) {
    if (name.startsWith('.')) continue;
    await symlink(resolve('node_modules', name), join(project, 'node_modules', name));
  }
  return project;
}

test('development mode takes up changes to the client and to the server', async ({ page }) => {
  const project = await copyProject();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const dev = spawn(process.execPath, ['--import=tsx', 'scripts/tasks/dev.ts'], {
    cwd: project,
    env: { ...process.env, PORT: String(port), DATA_DIR: 'data', MONGODB_URI: '' },
  });
  const closed = once(dev, 'close');
  let output = '';
  dev.stdout.on('data', (chunk) => (output += chunk));
  dev.stderr.on('data', (chunk) => (output += chunk));

  try {
    await expect.poll(() => output, { timeout: 60_000 }).toContain(url);
    const owner = await signUp(url);
    await page.goto(`${url}/display/${owner.key}`);
    await expect(page.getByText('No Content Available')).toBeVisible({ timeout: 30_000 });

    await appendFile(join(project, 'client/player/main.tsx'), 'document.body.id = "edited";');
    await expect(page.locator('body#edited')).toBeAttached();

    await page.goto(`${url}/order/unknown`);
    await expect(page.getByText('takes no phone orders')).toBeVisible({ timeout: 30_000 });

    const web = join(project, 'server/platform/http/web.ts');
    await writeFile(web, (await readFile(web, 'utf8')).replace("'ok'", "'edited'"));
    const health = async () => (await fetch(`${url}/healthz`)).text();
    await expect.poll(health, { timeout: 30_000 }).toContain('edited');

    const secret = await fetch(`${url}/@fs${project}/data/mongodb.uri`);
    expect(await secret.text()).not.toContain('mongodb://');
  } finally {
    dev.kill();
    await closed;
    await rm(project, { recursive: true });
  }
});
