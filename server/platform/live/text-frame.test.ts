import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as ws from 'ws';
import { textFrame } from './text-frame.ts';

test('frames text as the ws package does, at every size of header', () => {
  const lengths = fc.constantFrom(0, 120, 125, 126, 65_530, 65_535, 65_536, 200_000);
  const options = { fin: true, opcode: 1, mask: false, rsv1: false, readOnly: false };
  fc.assert(
    fc.property(lengths, fc.string({ unit: 'grapheme', maxLength: 2 }), (length, ending) => {
      const text = 'x'.repeat(length) + ending;
      const expected = Buffer.concat(ws.Sender.frame(Buffer.from(text), options));
      expect(textFrame(text).equals(expected)).toBe(true);
    }),
    { seed: 6 },
  );
});
