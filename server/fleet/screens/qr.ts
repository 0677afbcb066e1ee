import { encode } from 'uqr';
import type { Pairing } from '#shared/screens/pairing.ts';

/** Drawn here, which keeps an encoder out of the player's download. */
export function qrCodeOf(text: string): Pairing['qr'] {
  const { size, data } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
