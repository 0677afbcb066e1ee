import type { Email } from '#server/platform/runtime/mail.ts';
import { formatLocale } from '#shared/core/locale.ts';
import type { Translate } from '#shared/core/message.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { Alert } from '#shared/screens/alert.ts';
import type { Screen } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';

const MOST_LISTED = 50;

export interface PlacedScreen {
  screen: Screen;
  shop: Shop;
}

function lineFor(t: Translate, { screen, shop }: PlacedScreen): string {
  const names = { screen: screen.name, shop: shop.name };
  if (!screen.lastSeenAt) return t('{screen}, at {shop}', names);
  const format = { dateStyle: 'medium', timeStyle: 'short', timeZone: shop.timeZone } as const;
  const time = new Date(screen.lastSeenAt).toLocaleString(formatLocale(t), format);
  return t('{screen}, at {shop}: last seen {time}', { ...names, time });
}

/** Screens that go together, as in a power cut, share one email. */
export function alertEmail(
  t: Translate,
  news: Alert['news'],
  placed: PlacedScreen[],
  origin: string,
): Omit<Email, 'to'> {
  const isOffline = news === 'offline';
  const who = { count: placed.length, name: placed[0]?.screen.name ?? '' };
  const subject = t(
    isOffline
      ? '{count, plural, =1 {{name} is} other {# screens are}} offline'
      : '{count, plural, =1 {{name} is} other {# screens are}} back online',
    who,
  );
  const lines = placed.slice(0, MOST_LISTED).map((each) => lineFor(t, each));
  const more = placed.length - MOST_LISTED;
  if (more > 0) lines.push(t('and {more, number} more', { more }));

  const advice = t(
    'Check the power and the network. A screen that has only lost its network plays on, but misses your edits.',
  );
  const paragraphs = [
    `${subject}.`,
    lines.map((line) => `- ${line}`).join('\n'),
    ...(isOffline ? [advice] : []),
    origin + SCREENS_PATH,
  ];
  return { subject, text: paragraphs.join('\n\n') };
}
