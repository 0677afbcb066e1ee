import { t } from '#client/ui/language/t.ts';
import { listInWords } from '#shared/core/figures.ts';
import * as spans from '#shared/schedule/span-words.ts';
import { MOST_NAMED, type NamedScreens } from '#shared/screens/named-screens.ts';
import type { Tally } from '#shared/screens/survey.ts';

export function agoInWords(instant: string, now: number): string {
  return spans.agoInWords(t, now - Date.parse(instant));
}

/** The first few names, and how many more there are. */
export function namesInWords(names: string[], total = names.length): string {
  const more = total - MOST_NAMED;
  const parts =
    more > 0 ? [...names.slice(0, MOST_NAMED), t('{more, number} more', { more })] : names;
  return listInWords(t, parts);
}

/** Every shop may have a screen called Window, so a business with several is told which. */
export function screensInWords({ screens, screenCount }: NamedScreens, shopCount: number): string {
  const names = screens.map(({ name, shopName }) =>
    shopCount > 1 && shopName ? `${name} (${shopName})` : name,
  );
  return namesInWords(names, screenCount);
}

export function onlineInWords({ online, total }: Tally): string {
  return t('{online, number} of {total, number} online', { online, total });
}

export function tallyInWords(tally: Tally): string {
  return `${onlineInWords(tally)} · ${t('{count, number} up to date', { count: tally.live })}`;
}

export function troubleInWords(count: number): string {
  return t('{count, plural, one {# screen needs} other {# screens need}} attention', { count });
}

/** Why not every screen is online and up to date, short of trouble. Nothing if they all are. */
export function shortfallInWords({ unseen, resting, total, live }: Tally): string | undefined {
  if (unseen > 0)
    return t('{count, plural, one {# screen has} other {# screens have}} not connected yet', {
      count: unseen,
    });
  if (resting > 0)
    return t('{count, plural, one {# screen is} other {# screens are}} off outside opening hours', {
      count: resting,
    });
  const behind = total - live;
  return behind > 0
    ? t('{count, plural, one {# screen is} other {# screens are}} not up to date yet', {
        count: behind,
      })
    : undefined;
}
