import { rm } from 'node:fs/promises';

export default async function stopDatabase() {
  const { dataDir, stop } = globalThis.testDatabase;
  await stop();
  await rm(dataDir, { recursive: true, force: true });
}
