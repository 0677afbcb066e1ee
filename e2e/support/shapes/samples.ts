import { derivePalette } from '#shared/brand/palette.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import { writeCues } from '#shared/media/cues.ts';
import { HARD_TEXTS, LONGEST_LINK } from '../hard-texts.ts';

const zone = (name, width, height) => ({ name, width, height });

const wall = (columns, rows, [width, height] = [1920, 1080]) => ({
  ...zone(`a wall of ${columns} by ${rows}`, columns * width, rows * height),
  panels: Array.from({ length: columns * rows }, (_, index) => ({
    x: ((index % columns) * 100) / columns,
    y: (Math.floor(index / columns) * 100) / rows,
    width: 100 / columns,
    height: 100 / rows,
  })),
});

/** In the pixels of full-HD screens. */
export const ZONES = [
  zone('a side panel', 480, 1080),
  zone('a narrow side panel', 384, 972),
  zone('a third', 640, 1080),
  zone('a half', 960, 1080),
  zone('a near square', 1200, 1000),
  zone('a sixth', 640, 540),
  zone('a corner', 480, 270),
  zone('a band', 1440, 270),
  zone('a low band', 1920, 200),
  zone('a portrait third', 1080, 640),
  zone('a portrait fifth', 1080, 384),
  zone('a short side panel', 480, 810),
  zone('the room above a strip', 1920, 980),
];
export const WALLS = [wall(3, 1), wall(4, 1), wall(2, 2), wall(3, 1, [1080, 1920]), wall(1, 3)];

const artwork = (name) => `/files/shared/samples/artwork/${name}.svg`;
const fixture = (name) => `/files/e2e/fixtures/${name}`;

export const LOOK = {
  businessName: 'Bäckerei Sonnenschein',
  brand: {
    name: 'Bäckerei Sonnenschein',
    typeface: 'bitter',
    palette: derivePalette('#14532d', '#f2b33d'),
  },
};

export const NOW = Date.parse('2027-03-01T09:30:00Z');
const entry = (title, day, hour) => {
  const at = (hours) => new Date(Date.UTC(2027, 2, day, hours)).toISOString();
  return { title, start: at(hour), end: at(hour + 1) };
};
export const HEADLINES = [
  'Council approves the new market hall after a decade of debate',
  'Bundesverfassungsgericht verhandelt über die Erbschaftsteuerreform und ihre Folgen',
  'Trains run again on the coast line',
  'Spring comes early, say the city’s gardeners',
];
const hardTitles = HARD_TEXTS.map(({ title }) => title);
export const COPIES = {
  calendar: {
    readAt: NOW,
    entries: [
      'Sourdough class',
      'Mitgliederversammlung des Fördervereins',
      'Coffee tasting',
      'Choir',
      'Cake club',
      'Quiz night',
    ].map((title, index) => entry(title, 1 + Math.floor(index / 2), 9 + 2 * index)),
  },
  news: { readAt: NOW, entries: HEADLINES.map((title) => ({ title })) },
  // Old enough for the slide to say so.
  hardCalendar: {
    readAt: 0,
    entries: hardTitles.map((title, index) => entry(title, 1 + index, 9)),
  },
  hardNews: { readAt: 0, entries: hardTitles.map((title) => ({ title: title.repeat(3) })) },
};

const PLAIN = {
  title: 'Fresh bread at four',
  body: 'Rye, spelt and sourdough, straight from the oven every afternoon.',
};
const GERMAN = {
  title: 'Weihnachtsvorbestellungen',
  body: 'Bestellen Sie Ihren Christstollen bis zum 18. Dezember an der Theke.',
  translations: {
    fr: { title: 'Commandes de Noël', body: 'Commandez au comptoir avant le 18 décembre.' },
  },
};
const LINK = 'https://example.com/order';
const [WIDEST] = HARD_TEXTS;

/** Every theme has everyday words. The hard texts go round the themes. */
const worded = (everyday, hard) => [
  ...THEME_IDS.flatMap((theme) => everyday.map((fields) => ({ content: { theme, ...fields } }))),
  ...THEME_IDS.map((theme, index) => ({
    isHard: true,
    content: { theme, ...hard, ...HARD_TEXTS[index % HARD_TEXTS.length] },
  })),
];
const sourced = (title, sourceId, hardId, fields = {}) => [
  // The themes whose ornament leaves the least room.
  ...['warm', 'modern', 'brand'].map((theme) => ({
    content: { theme, title, sourceId, ...fields },
  })),
  { isHard: true, content: { theme: 'modern', ...GERMAN, sourceId, ...fields } },
  { isHard: true, content: { theme: 'brand', title: WIDEST.title, sourceId: hardId, ...fields } },
];
export const SUBTITLE = 'We start the ovens at three, so that the first loaves are ready by six.';
const cues = writeCues([{ startMs: 0, endMs: 60_000, lines: [SUBTITLE], isAtTop: false }]);
const subtitles = `data:text/vtt,${encodeURIComponent(cues)}`;
const photo = { backgroundImage: artwork('hills') };

/** By content type. A sample that `isHard` may leave words out of a small zone. */
const SAMPLES = {
  announcement: worded(
    [
      { ...PLAIN, ...photo },
      { ...GERMAN, ...photo },
    ],
    photo,
  ),
  notice: worded([{ ...PLAIN, link: LINK }, GERMAN], { link: LONGEST_LINK }),
  image: [{ content: { title: 'Hills', imageFile: artwork('hills') } }],
  slideshow: [{ content: { title: 'Town', images: [artwork('skyline'), artwork('hills')] } }],
  document: [
    {
      content: { title: 'Price list', documentFile: fixture('a4-portrait.pdf') },
      media: { status: 'ready', pages: [fixture('exif6-gps-portrait.jpg')] },
    },
  ],
  video: [{ content: { title: 'Our bakery', videoFile: fixture('vp9.webm'), subtitles } }],
  web: [{ content: { title: 'Departures', url: '/departures', zoomPercent: 100 } }],
  agenda: [
    ...sourced('This week', 'calendar', 'hardCalendar', { face: 'list' }),
    ...sourced('Garden room', 'calendar', 'hardCalendar', { face: 'room' }),
  ],
  news: sourced('Local news', 'news', 'hardNews'),
  offer: [
    ...THEME_IDS.map((theme, index) => ({
      content: {
        theme,
        title: 'Happy hour',
        offerId: ['price', 'percent', 'pair', 'mixed'][index % 4],
      },
    })),
    { isHard: true, content: { theme: 'warm', ...GERMAN, body: undefined, offerId: 'percent' } },
    { isHard: true, content: { theme: 'modern', title: WIDEST.title, offerId: 'widest' } },
  ],
  // Its slide is the title card.
  feed: [PLAIN, GERMAN, ...HARD_TEXTS].map(({ title }) => ({ content: { title } })),
};

export function samplesOf(type) {
  if (!SAMPLES[type]) throw new Error(`Add samples of the type ${type}.`);
  return SAMPLES[type].map((sample, index) => ({
    ...sample,
    name: `${type} ${index} (${sample.content.theme ?? ''} ${sample.content.title.slice(0, 12)})`,
    content: { type, durationSeconds: 20, ...sample.content },
  }));
}
