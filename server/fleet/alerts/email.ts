import type { Email } from '#server/platform/runtime/mail.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { Alert } from '#shared/screens/alert.ts';
import type { Screen } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';

const MOST_LISTED = 50;

export interface PlacedScreen {
  screen: Screen;
  shop: Shop;
}

function lineFor({ screen, shop }: PlacedScreen): string {
  const line = `- ${screen.name}, at ${shop.name}`;
  if (!screen.lastSeenAt) return line;
  const format = { dateStyle: 'medium', timeStyle: 'short', timeZone: shop.timeZone } as const;
  return `${line}: last seen ${new Date(screen.lastSeenAt).toLocaleString('en-GB', format)}`;
}

/** Screens that go together, as in a power cut, share one email. */
export function alertEmail(
  news: Alert['news'],
  placed: PlacedScreen[],
  origin: string,
): Omit<Email, 'to'> {
  const [first] = placed;
  const who =
    first && placed.length === 1 ? `${first.screen.name} is` : `${placed.length} screens are`;
  const lines = placed.slice(0, MOST_LISTED).map(lineFor);
  if (placed.length > MOST_LISTED) lines.push(`- and ${placed.length - MOST_LISTED} more`);

  const advice =
    'Check the power and the network. A screen that has only lost its network plays on, but misses your edits.';
  const paragraphs = [
    `${who} ${news}.`,
    lines.join('\n'),
    ...(news === 'offline' ? [advice] : []),
    origin + SCREENS_PATH,
  ];
  return { subject: `${who} ${news}`, text: paragraphs.join('\n\n') };
}
