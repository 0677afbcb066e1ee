import { randomBytes } from 'node:crypto';

/** 128 random bits: an id is also safe to use as an unguessable address. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}
