import { z } from 'zod';

/** With no 0, O, 1, I or L, which look alike from across a room. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

/** A code as it is stored, from one as a person typed it. */
export function normaliseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s.·‐‑–—-]/g, '');
}

export const pairingReply = z.object({
  code: z.string(),
  token: z.string().describe('It becomes the screen’s token once the code is entered.'),
  expiresInMs: z.number(),
  address: z.string().describe('The page on which to enter the code.'),
  qr: z.object({ size: z.int(), path: z.string() }).describe('An SVG path on a square.'),
});

export type Pairing = z.output<typeof pairingReply>;

export const pairingProgressReply = z.object({ status: z.enum(['waiting', 'paired', 'expired']) });

export type PairingProgress = z.output<typeof pairingProgressReply>;
