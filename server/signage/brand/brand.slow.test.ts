import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sendLogo, setBrand, svg, twoInkLogo } from '#server/testing/logos.ts';
import { download, fixture } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectEditor } from '#server/testing/sockets.ts';
import { readBrandLook } from '#shared/brand/look.ts';
import { suggestColors } from '#shared/brand/suggest.ts';

const server = sharedServer();

const PHOTO =
  svg(`<linearGradient id="sky"><stop stop-color="#06c"/><stop offset="1" stop-color="#fc6"/>
  </linearGradient><rect width="400" height="400" fill="url(#sky)"/>`);

const STAR = svg(`<circle cx="200" cy="200" r="190" fill="#fff"/>
  <path d="M200 170l8 21 22 2-17 14 6 22-19-12-19 12 6-22-17-14 22-2z" fill="#f00"/>`);

const stateOf = (owner) => owner.ok('GET', '/api/brand');
const statusOf = async (url) => (await fetch(server.url + url)).status;
const addLogo = async (owner, bytes = twoInkLogo()) => (await sendLogo(owner, bytes)).body;

async function refusalOf(owner, brand, headers = {}) {
  const { status, body } = await owner.request('PATCH', '/api/business', { brand }, headers);
  return `${status} ${body.error?.message}`;
}

test('a brand is set, replaced and removed, and the app hears of each', async () => {
  const owner = await signUp(server.url);
  const { socket, heard } = await connectEditor(owner);
  await socket.emitWithAck('follow-brand', {});
  const hears = (brand) =>
    eventually(() =>
      expect(heard.findLast(({ event }) => event === 'brand-changed').payload.brand).toEqual(brand),
    );
  await hears(null);

  const { url: logo } = await addLogo(owner);
  await setBrand(owner, { logo, color: '#8B1E2D', accentColor: '#e0b040', typeface: 'bitter' });
  await hears({ logo, color: '#8b1e2d', accentColor: '#e0b040', typeface: 'bitter' });
  const { look } = await stateOf(owner);
  expect(look).toMatchObject({ name: owner.businessName, logo: { url: logo } });
  expect(readBrandLook(look)).toEqual(look);

  await setBrand(owner, { color: '#000000' });
  await hears({ color: '#000000', typeface: 'inter' });
  await setBrand(owner, null);
  await hears(null);
});

test('the app hears of the region that screens take, for its previews', async () => {
  const owner = await signUp(server.url);
  const { socket, heard } = await connectEditor(owner);
  await socket.emitWithAck('follow-business', {});
  await owner.ok('PATCH', '/api/catalogue', { currency: { code: 'EUR', locale: 'de-AT' } });
  const latest = () => heard.findLast(({ event }) => event === 'business-changed').payload;
  await eventually(() => expect(latest().priceLocale).toBe('de-AT'));
});

test('the history says what changed, and nothing of a save that is sent again', async () => {
  const owner = await signUp(server.url);
  const changed = { logo: (await addLogo(owner)).url, color: '#222222', typeface: 'oswald' };
  for (const brand of [{ color: '#111111' }, changed, changed, null, null]) {
    await setBrand(owner, brand);
  }
  const history = JSON.stringify(await owner.ok('GET', '/api/history'));
  for (const sentence of [
    'Set up the brand.',
    'Chose a new logo.',
    'Changed the brand’s colour from #111111 to #222222.',
    'Changed the typeface to Oswald.',
    'Removed the brand.',
  ]) {
    expect([sentence, history.split(sentence).length - 1]).toEqual([sentence, 1]);
  }
});

test.each([
  [{ color: 'red' }, /^400 Write a colour as # and six/],
  [{ color: '#123456; background: url(/x)' }, /^400 Write a colour/],
  [{ color: '#123456\n' }, /^400 Write a colour/],
  [{ color: '#123456', accentColor: 'var(--ink)' }, /^400 Write a colour/],
  [{ typeface: 'jost' }, /^400 Write a colour/],
  [{ color: '#123456', typeface: "Jost'; }" }, /^400 Choose one of these typefaces: inter, /],
  [{ color: '#123456', logo: 'data:image/svg+xml,<svg/>' }, /^400 The logo must be the address/],
  [{ color: '#123456', logo: '/media/x") url("y' }, /^400 The logo must be the address/],
  [{ color: '#123456', logoColors: {} }, /^400 There is no field "logoColors"/],
])('refuses %j, and keeps the brand', async (brand, refusal) => {
  const owner = await signUp(server.url);
  await setBrand(owner, { color: '#8b1e2d' });
  expect(await refusalOf(owner, brand)).toMatch(refusal);
  expect((await stateOf(owner)).brand.color).toBe('#8b1e2d');
});

test('refuses a video, a blank image and another business’s file as a logo', async () => {
  const [owner, other] = [await signUp(server.url), await signUp(server.url)];
  const refusalFor = ({ url }, headers?) =>
    refusalOf(owner, { color: '#123456', logo: url }, headers);

  const video = await owner.upload('h264-faststart.mp4');
  expect(await refusalFor(video)).toBe('400 That upload is a video. A logo must be an image.');
  expect(await refusalFor(video, { 'accept-language': 'de' })).toMatch(/muss ein Bild sein/);
  expect(await refusalFor(await addLogo(owner, svg('')))).toMatch(/^415 Nothing can be seen/);
  expect(await refusalFor(await addLogo(other))).toMatch(/^400 That file is not one of your/);
  expect(await stateOf(owner)).toEqual({ brand: null });
});

test('refuses a logo that cannot be read when it is uploaded', async () => {
  const owner = await signUp(server.url);
  const messageFor = async (bytes) => (await sendLogo(owner, bytes)).body.error.message;
  expect(await messageFor('Just some words')).toMatch(/can’t read this file as a logo/);
  expect(await messageFor(await fixture('h264-faststart.mp4'))).toMatch(/as a logo/);
  expect(await messageFor((await fixture('plain.jpg')).subarray(0, 700))).toMatch(/is damaged/);
});

test('an SVG logo is served as pixels, see-through, and without its margins or script', async () => {
  const owner = await signUp(server.url);
  const drawing = twoInkLogo().replace('</svg>', '<script>document.title = 1</script></svg>');
  const served = await download(owner, (await addLogo(owner, drawing)).url);
  const { format, width, height, hasAlpha } = await sharp(served).metadata();
  expect([format, hasAlpha]).toEqual(['webp', true]);
  expect(width / height).toBeCloseTo(2, 0);
  expect(served.includes('script')).toBe(false);
});

test('a logo of one pixel, or any other image of the business’s, will do', async () => {
  const owner = await signUp(server.url);
  const create = { width: 1, height: 1, channels: 3, background: 'red' } as const;
  const dot = await addLogo(owner, await sharp({ create }).png().toBuffer());
  for (const { url } of [dot, await owner.upload('plain.jpg')]) {
    await setBrand(owner, { color: '#123456', logo: url });
    expect((await stateOf(owner)).look.logo.url).toBe(url);
  }
});

test.each([
  ['see-through', twoInkLogo(), { color: '#8b1e2d', accentColor: '#e0b040' }],
  [
    'on white',
    twoInkLogo('#8b1e2d', '#e0b040', '#fff'),
    { color: '#8b1e2d', accentColor: '#e0b040' },
  ],
  ['mostly black', twoInkLogo('#000', '#0a7d4b'), { color: '#0a7d4b', accentColor: '#000000' }],
  ['white with a fine red star', STAR, { color: '#ff0000' }],
  ['all black', twoInkLogo('#000', '#000'), { color: '#000000' }],
  ['all white', twoInkLogo('#fff', '#fff'), undefined],
])('suggests colours from a logo that is %s', async (_kind, logo, suggestion) => {
  const owner = await signUp(server.url);
  const { inks } = await owner.ok('GET', `/api/media/${(await addLogo(owner, logo)).id}/colors`);
  expect(suggestColors(inks)).toEqual(suggestion);
});

test.each([
  ['the brand’s own colour', twoInkLogo('#8b1e2d', '#8b1e2d'), { bold: '#ffffff' }],
  ['white', twoInkLogo('#fff', '#fff'), { light: '#1a1a1a' }],
  ['black and white', twoInkLogo('#000', '#fff'), { bold: '#808080', light: '#808080' }],
  ['orange', twoInkLogo('#e08020', '#e08020'), {}],
  ['opaque', twoInkLogo('#000', '#000', '#ffe14d'), { bold: '#ffe14d', light: '#ffe14d' }],
  ['a photo', PHOTO, {}],
])('a logo that is %s is given a plate wherever it needs one', async (_kind, logo, plates) => {
  const owner = await signUp(server.url);
  await setBrand(owner, { color: '#8b1e2d', logo: (await addLogo(owner, logo)).url });
  expect((await stateOf(owner)).look.logo.plates).toEqual(plates);
});

test('the brand is the default theme once it is set, and stored items keep theirs', async () => {
  const owner = await signUp(server.url);
  await owner.addAnnouncement();
  await setBrand(owner, { color: '#123456' });
  await owner.addAnnouncement();
  await owner.addAnnouncement({ theme: 'professional' });
  await owner.ok('POST', owner.itemsPath, { content: { type: 'menu', title: 'Prices' } });
  await owner.addVideo();
  await owner.edit((await owner.feed()).items[0].id, { content: { title: 'Edited' } });
  await setBrand(owner, null);
  await owner.addAnnouncement();

  const themes = (await owner.feed()).items.map(({ content }) => content.theme ?? 'none');
  expect(themes.join(' ')).toBe('professional brand professional brand none professional');
});

test('the logo cannot be removed, a former one can, and erasure takes the logo too', async () => {
  const owner = await signUp(server.url);
  const [former, logo] = [(await addLogo(owner)).url, (await addLogo(owner)).url];
  await setBrand(owner, { color: '#123456', logo: former });
  await setBrand(owner, { color: '#123456', logo });

  for (const url of [former, logo]) await owner.request('DELETE', `/api${url}`);
  expect([await statusOf(former), await statusOf(logo)]).toEqual([404, 200]);

  const { businessName, password } = owner;
  await owner.ok('DELETE', '/api/business', { businessName, password });
  await server.services.businesses.eraseClosed();
  expect(await statusOf(logo)).toBe(404);
});
