import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { Device } from '../device.ts';
import { runScreen, type Role } from '../run-screen.tsx';
import { fetchPage, loadAssets } from '../shell/page-files.ts';
import { ignore } from '../guards.ts';

/** The device still starts at `/screen`, so the browser's copy of that page must not lapse. */
async function renewStartPage(): Promise<void> {
  const page = await fetchPage(SCREEN_PATH + location.search);
  await loadAssets(await page.text());
}

export function startRole(role: Role, device: Device): void {
  const renew = (): void => void renewStartPage().catch(ignore);
  runScreen(device, role);
  renew();
  setInterval(renew, DAY_MS);
}
