import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import { MOST_NAMED, type NamedScreens } from '#shared/screens/named-screens.ts';
import type { Tally } from '#shared/screens/survey.ts';

const HOUR_MS = 60 * MINUTE_MS;

const figure = (count: number): string => count.toLocaleString('en');

export function countInWords(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "5 minutes", "3 hours" or "2 days". Nothing for less than a minute. */
export function spanInWords(ms: number): string | undefined {
  if (ms >= 2 * DAY_MS) return countInWords(Math.floor(ms / DAY_MS), 'day');
  if (ms >= 2 * HOUR_MS) return countInWords(Math.floor(ms / HOUR_MS), 'hour');
  return ms >= MINUTE_MS ? countInWords(Math.floor(ms / MINUTE_MS), 'minute') : undefined;
}

export function agoInWords(instant: string, now: number): string {
  const span = spanInWords(now - Date.parse(instant));
  return span ? `${span} ago` : 'just now';
}

/** The first few names, and how many more there are. */
export function namesInWords(names: string[], total = names.length): string {
  const more = total - MOST_NAMED;
  const parts = more > 0 ? [...names.slice(0, MOST_NAMED), `${figure(more)} more`] : names;
  return new Intl.ListFormat('en-GB').format(parts);
}

/** Every shop may have a screen called Window, so a business with several is told which. */
export function screensInWords({ screens, screenCount }: NamedScreens, shopCount: number): string {
  const names = screens.map(({ name, shopName }) =>
    shopCount > 1 && shopName ? `${name} (${shopName})` : name,
  );
  return namesInWords(names, screenCount);
}

export function onlineInWords({ online, total }: Tally): string {
  return `${figure(online)} of ${figure(total)} online`;
}

export function tallyInWords(tally: Tally): string {
  return `${onlineInWords(tally)} · ${figure(tally.live)} up to date`;
}

const screensThat = (count: number, one: string, many: string): string =>
  `${countInWords(count, 'screen')} ${count === 1 ? one : many}`;

export function troubleInWords(count: number): string {
  return screensThat(count, 'needs attention', 'need attention');
}

/** Why not every screen is online and up to date, short of trouble. Nothing if they all are. */
export function shortfallInWords({ unseen, resting, total, live }: Tally): string | undefined {
  if (unseen > 0) return screensThat(unseen, 'has not connected yet', 'have not connected yet');
  if (resting > 0) return `${screensThat(resting, 'is', 'are')} off outside opening hours`;
  const behind = total - live;
  return behind > 0 ? `${screensThat(behind, 'is', 'are')} not up to date yet` : undefined;
}
