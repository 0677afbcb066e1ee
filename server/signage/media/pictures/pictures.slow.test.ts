import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { fixturePath, signUp } from '#server/testing/client.ts';
import { download, ffmpeg, fixture, quarterPixels, quarters } from '#server/testing/media.ts';
import { roundTrip, send, UPRIGHT } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';

const server = sharedServer();
let owner;
beforeAll(async () => {
  owner = await signUp(server.url);
});

const plain = () => sharp(fixturePath('plain.jpg'));
const stored = async (bytes) => (await roundTrip(owner, bytes)).served;

async function expectShown(bytes) {
  const { media, served } = await roundTrip(owner, bytes);
  const { format, space, depth, width, height, exif } = await sharp(served).metadata();
  expect(['jpeg', 'webp']).toContain(format);
  expect([space, depth, exif]).toEqual(['srgb', 'uchar', undefined]);
  expect(Math.max(width, height)).toBeLessThanOrEqual(3840);
  expect(await quarters(served)).toEqual(UPRIGHT);

  const thumbnail = await download(owner, media.thumbnailUrl);
  expect((await sharp(thumbnail).metadata()).width).toBeLessThanOrEqual(480);
  expect(await quarters(thumbnail)).toEqual(UPRIGHT);
}

test.each([
  'plain.jpg',
  'IMG_0001.JPG',
  'png-named.jpg',
  'still.webp',
  'photo.avif',
  'cmyk.jpg',
  'huge-8000x6000.png',
  'exif6-gps-portrait.jpg',
  'exif3-gps.jpg',
  'photo.heic',
])('shows %s upright, in sRGB and without metadata', async (name) =>
  expectShown(await fixture(name)),
);

test.each([
  ['a progressive JPEG', () => plain().jpeg({ progressive: true }).toBuffer()],
  ['a 16-bit PNG', () => plain().toColourspace('rgb16').png().toBuffer()],
  ['a TIFF', () => plain().tiff().toBuffer()],
  ['a BMP', async () => ffmpeg('-i in -c:v bmp -f image2pipe', await fixture('plain.jpg'))],
])('shows %s', async (_name, make) => expectShown(await make()));

test.each([
  [2, 0, true],
  [3, 180, false],
  [4, 180, true],
  [5, 270, true],
  [6, 270, false],
  [7, 90, true],
  [8, 90, false],
])('undoes EXIF orientation %i', async (orientation, degrees, isMirrored) => {
  const turned = await plain().rotate(degrees).toBuffer();
  const mirrored = sharp(turned)
    .flip(isMirrored && degrees % 180 !== 0)
    .flop(isMirrored && degrees % 180 === 0);
  await expectShown(await mirrored.withMetadata({ orientation }).toBuffer());
});

test('turns a HEIC photo as it says', async () => {
  // A property that decoding can do without becomes a quarter turn to the left.
  const photo = await fixture('photo.heic');
  photo.write('irot\x01', photo.indexOf('pixi'));
  expect(await quarters(await stored(photo))).toEqual(['green', 'yellow', 'red', 'blue']);
});

test('shows a grey photo', async () => {
  const [[red, green, blue]] = await quarterPixels(
    await stored(await plain().toColourspace('b-w').toBuffer()),
  );
  expect([green, blue]).toEqual([red, red]);
});

test.each(['srgb', 'rgb16'])('keeps the colours of Display P3 (%s)', async (space) => {
  const create = { width: 32, height: 32, channels: 3, background: 'rgb(220, 40, 40)' } as const;
  const wide = await sharp({ create }).withIccProfile('p3').png().toBuffer();
  const photo = await sharp(wide).keepIccProfile().toColourspace(space).png().toBuffer();
  const [[red, green]] = await quarterPixels(await stored(photo));
  expect(Math.abs(red - 220) + Math.abs(green - 40)).toBeLessThan(8);
});

test('keeps transparency', async () => {
  expect((await sharp(await stored(await fixture('transparent.png'))).stats()).isOpaque).toBe(
    false,
  );
});

test('keeps the animation of a GIF and of a PNG', async () => {
  const gif = await fixture('animated.gif');
  const { pages, delay } = await sharp(gif).metadata();
  expect(pages).toBeGreaterThan(1);
  expect(await sharp(await stored(gif)).metadata()).toMatchObject({ pages, delay });
  const apng = await ffmpeg('-i in -f apng', gif);
  expect(await sharp(await stored(apng)).metadata()).toMatchObject({ pages });
});

test('draws an SVG without opening the files or addresses that it names', async () => {
  let requests = 0;
  const elsewhere = createServer((_request, response) => response.end(String((requests += 1))));
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  const file = resolve(fixturePath('plain.jpg'));
  const images = [file, `file://${file}`, `http://127.0.0.1:${elsewhere.address().port}/a.png`]
    .map((href) => `<image href="${href}" width="9" height="9"/>`)
    .join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${images}</svg>`;

  const served = await stored(svg).finally(() => elsewhere.close());
  expect((await sharp(served).stats()).channels[3].max).toBe(0);
  expect(requests).toBe(0);
});

/** A GIF whose frames each change one pixel of a large canvas. */
function emptyGif(side, frames) {
  const header = Buffer.from('47494638396100000000800000000000ffffff', 'hex');
  header.writeUInt16LE(side, 6);
  header.writeUInt16LE(side, 8);
  const frame = '21f904000a0000002c0000000001000100000202440100';
  return Buffer.concat([header, Buffer.from(`${frame.repeat(frames)}3b`, 'hex')]);
}

test('refuses a small file that would unfold into a vast one', async () => {
  const vast = await fixture('plain.jpg');
  const frameHeader = vast.indexOf('ffc0', 0, 'hex');
  vast.writeUInt16BE(60_000, frameHeader + 5);
  vast.writeUInt16BE(60_000, frameHeader + 7);
  expect((await send(owner, vast)).body.error.message).toMatch(/over 120 megapixels/);
  expect((await send(owner, emptyGif(1000, 500))).body.error.message).toMatch(/too long/);
});

test.each(['photo.heic', 'photo.avif', 'png-named.jpg', 'still.webp'])(
  'refuses %s when it is cut short',
  async (name) => {
    const { status, body } = await send(owner, (await fixture(name)).subarray(0, -60));
    expect([status, body.error.message]).toEqual([
      415,
      expect.stringMatching(/picture is damaged/),
    ]);
  },
);

const drawing = (size, marks) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 9 9">${marks}</svg>`,
  );

test('keeps the colours of a 16-bit picture that has no profile', async () => {
  const png = await ffmpeg(
    '-f lavfi -i color=0xc83232:s=32x32,format=rgb24 -frames:v 1 -pix_fmt rgb48be -c:v png -f image2pipe',
  );
  const [pixel] = await quarterPixels(await stored(png));
  pixel.forEach((value, channel) =>
    expect(Math.abs(value - [200, 50, 50][channel])).toBeLessThan(5),
  );
});

test('refuses a picture that ends early, however tidily, but not one with a harmless quirk', async () => {
  const jpeg = await fixture('plain.jpg');
  const closedEarly = Buffer.concat([jpeg.subarray(0, jpeg.length * 0.7), jpeg.subarray(-2)]);
  expect((await send(owner, closedEarly)).body.error.message).toMatch(/damaged/);
  const scan = jpeg.indexOf('\xff\xda', 0, 'latin1');
  await expectShown(Buffer.concat([jpeg.subarray(0, scan), Buffer.alloc(4), jpeg.subarray(scan)]));
});

test('an animation loops for ever, even one made to play once or tagged as turned', async () => {
  const once = sharp(fixturePath('animated.gif'), { animated: true }).webp({ loop: 1 });
  const served = await stored(await once.withMetadata({ orientation: 6 }).toBuffer());
  expect((await sharp(served).metadata()).loop).toBe(0);
});

test.each([
  ['a black logo', drawing(20_000, '<circle cx="4" cy="4" r="2"/>'), true],
  ['a white logo', drawing(90, '<circle cx="4" cy="4" r="2" fill="#fff"/>'), undefined],
  ['a dark poster', drawing(90, '<rect width="9" height="9"/>'), undefined],
])('gives %s the backdrop that shows it', async (_name, bytes, expected) => {
  expect((await roundTrip(owner, bytes)).media.needsLightBackdrop).toBe(expected);
});
