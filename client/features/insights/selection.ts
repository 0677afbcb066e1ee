import type { InputOf } from '#client/data/http.ts';
import { addDays, type DayRange } from '#shared/reports/plays/days.ts';
import { playQuerySchema } from '#shared/reports/plays/report.ts';
import { useFilters } from './use-filters.ts';

export const PERIODS = [
  { value: '1', label: 'Today' },
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: 'custom', label: 'Custom' },
] as const;

type Period = (typeof PERIODS)[number]['value'];

const USUAL_PERIOD = '7';

export interface Selection {
  period: Period;
  /** Of a custom period. */
  range: DayRange;
  /** `shopId=…`, `screenId=…`, or empty for every screen. */
  place: string;
  query: InputOf<'GET /api/plays'>['query'];
  /** Why the query is not worth sending. */
  fault?: string;
  /** A custom period starts out as the days that were on show. */
  setPeriod: (period: Period, shown?: DayRange) => void;
  setRange: (range: DayRange) => void;
  setPlace: (place: string) => void;
}

export function useSelection(today: string): Selection {
  const [filters, change] = useFilters();
  const read = (name: string): string => filters.get(name) ?? '';
  const period = PERIODS.find(({ value }) => value === read('period'))?.value ?? USUAL_PERIOD;
  const range = { from: read('from'), to: read('to') };
  const [shopId, screenId] = [read('shop'), read('screen')];
  const place = new URLSearchParams(screenId ? { screenId } : shopId && { shopId });
  // The server counts back from each shop's own today, which may not be this account's.
  const days = period === 'custom' ? range : { days: Number(period) };
  const fault = playQuerySchema.safeParse(days).error?.issues[0]?.message;

  return {
    period,
    range,
    place: place.toString(),
    fault,
    query: { ...days, ...Object.fromEntries(place) },
    setRange: ({ from, to }) => change({ from, to }),
    setPlace(next) {
      const chosen = new URLSearchParams(next);
      change({ shop: chosen.get('shopId') ?? '', screen: chosen.get('screenId') ?? '' });
    },
    setPeriod(next, shown = { from: addDays(today, 1 - Number(USUAL_PERIOD)), to: today }) {
      const { from, to } = next === 'custom' ? shown : { from: '', to: '' };
      change({ period: next, from, to });
    },
  };
}
