import { numberInWords } from '../core/figures.ts';
import { formatLocale } from '../core/locale.ts';
import type { Translate } from '../core/message.ts';
import { DAY_MS, MINUTE_MS } from './zone.ts';

const HOUR_MS = 60 * MINUTE_MS;

// A larger unit starts at two of it, since "1 hour" would hide up to as much again.
function roughly(ms: number): [count: number, unit: 'day' | 'hour' | 'minute'] | undefined {
  if (ms >= 2 * DAY_MS) return [Math.floor(ms / DAY_MS), 'day'];
  if (ms >= 2 * HOUR_MS) return [Math.floor(ms / HOUR_MS), 'hour'];
  return ms >= MINUTE_MS ? [Math.floor(ms / MINUTE_MS), 'minute'] : undefined;
}

/**
 * "5 minutes", "3 hours" or "2 days", and nothing for less than a minute. It is not declined, so
 * German cannot put it after "seit" or "vor".
 */
export function spanInWords(t: Translate, ms: number): string | undefined {
  const span = roughly(ms);
  return span && numberInWords(t, span[0], { style: 'unit', unit: span[1], unitDisplay: 'long' });
}

/** "just now" or "5 minutes ago", which is "5 min ago" when short. */
export function agoInWords(t: Translate, ms: number, style: 'long' | 'short' = 'long'): string {
  const span = roughly(ms);
  if (!span) return t('just now');
  const [count, unit] = span;
  // Engines differ in how they shorten English.
  if (style === 'short' && unit === 'minute') return t('{count, number} min ago', { count });
  if (style === 'short' && unit === 'hour') return t('{count, number} h ago', { count });
  return new Intl.RelativeTimeFormat(formatLocale(t)).format(-count, unit);
}

/** "40 s", "1 h 5 min" or "120 h". */
export function durationInWords(t: Translate, ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return t('{seconds, number} s', { seconds });
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return t('{minutes, number} min', { minutes });
  if (minutes >= 6000 || minutes % 60 === 0)
    return t('{hours, number} h', { hours: Math.round(minutes / 60) });
  return t('{hours, number} h {minutes, number} min', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}
