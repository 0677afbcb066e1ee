import { randomInt } from 'node:crypto';
import type { Connection } from 'mongoose';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { digest, newSecret } from '#server/platform/runtime/random.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { PAIRING_MINUTES } from '#shared/screens/limits.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  normaliseCode,
  type Pairing,
} from '#shared/screens/pairing.ts';
import { pairingModel } from './model.ts';

/** The TV is given its token with its code, so the token never has to be kept for later. */
export interface Pairings {
  begin: () => Promise<Pick<Pairing, 'code' | 'token' | 'expiresInMs'>>;
  isWaiting: (token: string) => Promise<boolean>;
  /** Uses up a code, and gives the hash of its TV's token. */
  redeem: (typedCode: string) => Promise<string>;
}

const randomLetter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));

export function createPairings(connection: Connection): Pairings {
  const model = pairingModel(connection);
  const unexpired = (): object => ({ expiresAt: { $gt: new Date() } });

  async function begin(): ReturnType<Pairings['begin']> {
    const code = Array.from({ length: CODE_LENGTH }, randomLetter).join('');
    const pairing = { code, token: newSecret(), expiresInMs: PAIRING_MINUTES * 60_000 };
    const expiresAt = new Date(Date.now() + pairing.expiresInMs);
    try {
      await model.create({ _id: code, tokenHash: digest(pairing.token), expiresAt });
      return pairing;
    } catch (error) {
      if (isDuplicateKey(error)) return begin();
      throw error;
    }
  }

  return {
    begin,
    isWaiting: async (token) =>
      (await model.exists({ tokenHash: digest(token), ...unexpired() })) !== null,
    async redeem(typedCode) {
      const _id = normaliseCode(typedCode);
      const pairing = await model.findOneAndDelete({ _id, ...unexpired() });
      if (!pairing) throw new Refusal('pairing-code-invalid');
      return pairing.tokenHash;
    },
  };
}
