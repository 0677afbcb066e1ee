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

/** The reply of `POST /api/pairings`. */
export interface Pairing {
  code: string;
  /** The TV's own secret. It becomes the screen's token once the code is entered. */
  token: string;
  expiresInMs: number;
  /** The page on which to enter the code, without it. */
  address: string;
  /** That page with the code filled in, as a QR code: an SVG path on a square of `size` units. */
  qr: { size: number; path: string };
}

/** The reply of `GET /api/pairings/current`, asked with the token as bearer. */
export interface PairingProgress {
  status: 'waiting' | 'paired' | 'expired';
}
