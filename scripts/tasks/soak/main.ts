// Plays weeks of a feed in minutes, and fails if the player's memory grows.
import { parseArgs } from 'node:util';
import { chromium, request } from '@playwright/test';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { findChromium } from '../find-chromium.ts';
import { startDemo } from '../start-demo.ts';
import { createEditor } from './editor.ts';
import { ALLOWED_GROWTH, grownPastLimit, NO_COMPILERS } from './figures.ts';
import { SCENES } from './scenes.ts';
import { SITE_HOST, startSoakSite } from './site.ts';
import { soak } from './soak.ts';

const WARM_UP_CHANGES = 500;

await runThenExit(async (lifetime) => {
  const { values } = parseArgs({
    options: { changes: { type: 'string', default: '10000' }, scene: { type: 'string' } },
  });
  const changes = Number(values.changes);
  if (!(changes > WARM_UP_CHANGES)) {
    throw new StartupError(`--changes must be a number above ${WARM_UP_CHANGES}.`);
  }
  const scenes = Object.entries(SCENES).filter(([name]) => name === (values.scene ?? name));
  if (scenes.length === 0) {
    throw new StartupError(`--scene must be ${Object.keys(SCENES).join(' or ')}.`);
  }

  const site = await startSoakSite();
  lifetime.onEnd(site.stop);
  const browser = await chromium.launch({ executablePath: findChromium(), args: [NO_COMPILERS] });
  lifetime.onEnd(() => browser.close());

  const grown: string[] = [];
  for (const [name, createScene] of scenes) {
    const { url: baseURL, credentials } = await startDemo(lifetime, { FETCH_ALLOW: SITE_HOST });
    const api = await request.newContext({ baseURL });
    await api.post('/api/auth/login', { data: credentials, failOnStatusCode: true });
    const page = await browser.newPage({ baseURL });

    const startedAt = performance.now();
    const { before, after, edits, connections } = await soak({
      page,
      scene: await createScene(await createEditor(api, site.url)),
      warmUpChanges: WARM_UP_CHANGES,
      changes,
      onProgress: (done) => console.log(`${name}: ${done} item changes`),
    });
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    await page.close();

    console.table({ [`after ${WARM_UP_CHANGES}`]: before, [`after ${changes}`]: after });
    console.log(`${edits} edits and ${connections} connection attempts, in ${seconds} s.`);
    grown.push(...grownPastLimit(before, after).map((figure) => `${figure} (${name})`));
  }
  if (grown.length > 0) {
    throw new StartupError(`Grew by more than ${ALLOWED_GROWTH * 100}%: ${grown.join(', ')}.`);
  }
});
