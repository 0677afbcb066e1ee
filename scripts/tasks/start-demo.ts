import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { startBuilt, type Settings } from './start-built.ts';

export interface Demo {
  url: string;
  displayUrl: string;
  boardUrl: string;
  zonesUrl: string;
  wallUrl: string;
  staffUrl: string;
  kioskUrl: string;
  pickupUrl: string;
  phoneUrl: string;
  credentials: { email: string; password: string };
}

/** The built product with its sample business, on a free port and a throwaway data folder. */
export async function startDemo(lifetime: Lifetime, settings: Settings = {}): Promise<Demo> {
  const folder = await mkdtemp(join(tmpdir(), 'vitrine-demo-'));
  lifetime.onEnd(() => rm(folder, { recursive: true }));

  const { printed } = await startBuilt(folder, lifetime, ['--demo'], settings);
  return {
    url: printed('Open'),
    displayUrl: printed('Demo display'),
    boardUrl: printed('Demo board'),
    zonesUrl: printed('Demo zones'),
    wallUrl: printed('Demo wall'),
    staffUrl: printed('Demo staff'),
    kioskUrl: printed('Demo kiosk'),
    pickupUrl: printed('Demo pickup'),
    phoneUrl: printed('Demo phone'),
    credentials: { email: printed('Demo email'), password: printed('Demo password') },
  };
}
