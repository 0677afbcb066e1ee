import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { sendZip } from './send-zip.ts';

test('a long text arrives whole, though its pieces are cut inside letters', async () => {
  const texts = { 'long.json': '€'.repeat(300_000), 'empty.json': '' };
  async function* files() {
    for (const [path, text] of Object.entries(texts)) yield { path, text };
  }
  const response = new PassThrough();
  const [archive] = await Promise.all([buffer(response), sendZip(response, files(), String)]);

  const unzipped = Object.entries(unzipSync(new Uint8Array(archive)));
  expect(unzipped.map(([path, bytes]) => [path, Buffer.from(bytes).toString()])).toEqual(
    Object.entries(texts),
  );
});
