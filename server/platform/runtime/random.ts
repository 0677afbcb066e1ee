import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits: an id is also safe to use as an unguessable address. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** Short enough to type from a terminal. */
export function newPassword(): string {
  return randomBytes(8).toString('hex');
}

/** Stands in for a value that has to be recognised, but not kept. */
export function digest(value: string): string {
  return createHash('sha256').update(value).digest('base64url');
}

/** An id that is the same whenever one owner gives the same key, and nobody else's. */
export function idFor(ownerId: string, key: string): string {
  return createHash('sha256').update(`${ownerId} ${key}`).digest('hex').slice(0, 32);
}
