import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { startBuilt, type Settings } from '../tasks/start-built.ts';
import { signUp, type Owner } from './owner.ts';

export interface Shop extends Owner {
  url: string;
  pid: number;
}

/** The built product with its data in `folder`, and one business that is signed in. */
export async function startShop(
  folder: string,
  lifetime: Lifetime,
  settings?: Settings,
): Promise<Shop> {
  const { pid, printed } = await startBuilt(folder, lifetime, [], settings);
  const url = printed('Open');
  return { url, pid, ...(await signUp(url, 'Bench')) };
}
