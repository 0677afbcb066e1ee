import { hash, verify } from '@node-rs/argon2';
import { newSecret } from '#server/platform/runtime/random.ts';

// Argon2id, the library's default variant, with 19 MiB and two passes.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

/** With no hash to check it does the same work, so timing does not tell which emails have accounts. */
export async function checkPassword(password: string, stored?: string | null): Promise<boolean> {
  if (stored) return verify(stored, password);
  await hashPassword(newSecret());
  return false;
}
