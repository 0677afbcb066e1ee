import sharp from 'sharp';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { ffmpeg, fixture, roundTrip } from '#server/testing/media.ts';
import { ics, meeting, rss } from '#server/testing/publisher.ts';
import { addFeed } from '#server/testing/screens.ts';
import { addProduct, turnOnPhoneOrders } from '#server/testing/shop.ts';
import type { ContentType } from '#shared/content/content.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { GERMAN_COUNTER, importProducts } from '../../support/boards.ts';
import { addCafe } from '../../support/cafe-board.ts';
import { HEADLINES } from '../../support/shapes/samples.ts';

const LONG = { durationSeconds: 3600 };
export const BREAD = {
  title: 'Fresh bread at four',
  body: 'Rye, spelt and sourdough, straight from the oven every afternoon.',
};

export async function addItem(owner, content, feedId = owner.feedId) {
  const lasting = content.type === 'video' || content.type === 'feed' ? {} : LONG;
  const body = { content: { ...lasting, ...content } };
  return (await owner.ok('POST', `/api/feeds/${feedId}/items`, body)).items.at(-1);
}

const upload = async (owner, bytes) => (await roundTrip(owner, bytes)).media.url;

const artwork = async (owner, name) =>
  upload(owner, await sharp(`shared/samples/artwork/${name}.svg`).jpeg().toBuffer());

/** The test picture, held still so that any two frames are alike. */
export async function stillVideo(owner, seconds) {
  const picture = `-vf scale=320:180,loop=${seconds * 2 - 1}:1,setpts=N/2/TB -r 2 -g 4 -pix_fmt yuv420p`;
  const command = `-f image2pipe -i in ${picture} -c:v libvpx-vp9 -deadline realtime -f webm`;
  return upload(owner, await ffmpeg(command, await fixture('plain.jpg')));
}

export const addBrand = async (owner) =>
  setBrand(owner, { color: '#14532d', logo: (await sendLogo(owner, twoInkLogo())).body.url });

/** A business with all that the scenes draw on. */
export async function furnish(owner, publisher) {
  await addBrand(owner);
  const hills = await artwork(owner, 'hills');
  for (const name of ['Picnic box', 'Walker’s lunch', 'Summit flask'])
    await addProduct(owner, { name, group: 'To go', image: hills });
  const cafe = await addCafe(owner);
  await importProducts(owner, GERMAN_COUNTER.slice(0, 27));
  await turnOnPhoneOrders(owner);
  const addSource = async (kind, body) =>
    (await owner.ok('POST', '/api/sources', { kind, url: publisher.publish(body).url })).id;
  // Few enough for the largest type, so that the length of today's date cannot change the fit.
  const meetings = ['Choir', 'Quiz night'].map((title, day) =>
    meeting(title, Date.now() + (day + 1) * DAY_MS, 60),
  );
  const included = await addFeed(owner, 'Head office');
  return {
    offerId: (await cafe.addOffer([cafe.waffle], { percentOff: 20 })).id,
    calendarId: await addSource('calendar', ics(...meetings)),
    roomId: await addSource('calendar', ics(meeting('Choir', Date.now() - 2 * DAY_MS, 60))),
    newsId: await addSource('news', rss(HEADLINES)),
    siteUrl: publisher.publish('<body style="background: teal"><hr size=200 color=gold>', {
      headers: { 'content-type': 'text/html' },
    }).url,
    hills,
    productId: cafe.latte.id,
    skyline: await artwork(owner, 'skyline'),
    pdf: await upload(owner, await fixture('deck-3-pages.pdf')),
    video: await stillVideo(owner, 120),
    includedId: included.id,
    includedItem: await addItem(owner, { type: 'notice', title: 'We are hiring' }, included.id),
  };
}

/** Content of every type, with `words` that it must show. */
export const scenesOf = (has): Record<ContentType, object[]> => ({
  announcement: ['professional', 'warm', 'modern', 'classic', 'vibrant', 'brand'].map((theme) => ({
    ...BREAD,
    theme,
    backgroundImage: has.hills,
    words: [BREAD.body],
  })),
  video: [{ title: 'Tour', videoFile: has.video }],
  notice: [
    { ...BREAD, theme: 'warm', link: 'https://example.com/order', words: [BREAD.body] },
    {
      ...BREAD,
      theme: 'vibrant',
      productId: has.productId,
      showsOrderingCode: true,
      words: ['Scan to order'],
    },
  ],
  image: [{ title: 'Hills', imageFile: has.hills }],
  slideshow: [{ title: 'Town', images: [has.skyline, has.hills] }],
  document: [{ title: 'Deck', documentFile: has.pdf }],
  menu: [
    { title: 'Café', groups: ['Drinks', 'Bakery', 'Counter'], words: ['Medium', '2 for $5.00'] },
    {
      title: 'Lunch',
      style: 'photos',
      theme: 'warm',
      groups: ['To go', 'Bakery'],
      words: ['Picnic box'],
    },
    {
      title: 'Metzgerei',
      style: 'compact',
      theme: 'classic',
      groups: ['Rindfleisch', 'Schweinefleisch', 'Geflügel'],
      words: ['Rindfleisch'],
    },
  ],
  offer: [{ title: 'Waffle week', theme: 'vibrant', offerId: has.offerId, words: ['20%'] }],
  web: [{ title: 'Figures', url: has.siteUrl }],
  agenda: [
    { title: 'This week', sourceId: has.calendarId, face: 'list', words: ['Quiz night'] },
    { title: 'Garden room', theme: 'modern', sourceId: has.roomId, face: 'room', words: ['Free'] },
  ],
  news: [{ title: 'Local news', theme: 'classic', sourceId: has.newsId, words: ['Local news'] }],
  feed: [{ title: 'Head office', feedId: has.includedId, words: ['We are hiring'] }],
});
