import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { startBuilt } from '../tasks/start-built.ts';
import { signUp, type Owner } from './owner.ts';

export interface Shop extends Owner {
  url: string;
  pid: number;
}

/** The built product with its data in `folder`, and one business that is signed in. */
export async function startShop(folder: string, lifetime: Lifetime): Promise<Shop> {
  const { pid, printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  return { url, pid, ...(await signUp(url, 'Bench')) };
}
