import { useState } from 'react';
import { addDays, type DayRange } from '#shared/plays/days.ts';
import { playQuerySchema } from '#shared/plays/report.ts';

export const PERIODS = [
  { value: '1', label: 'Today' },
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: 'custom', label: 'Custom' },
] as const;

type Period = (typeof PERIODS)[number]['value'];

export interface Selection {
  period: Period;
  range: DayRange;
  /** `shopId=…`, `screenId=…`, or empty for every screen. */
  place: string;
  /** The query string, unless the range has a fault. */
  search?: string;
  fault?: string;
  setPeriod: (period: Period) => void;
  setRange: (range: DayRange) => void;
  setPlace: (place: string) => void;
}

export function useSelection(today: string): Selection {
  const [period, setPeriod] = useState<Period>('7');
  const [custom, setRange] = useState({ from: today, to: today });
  const [place, setPlace] = useState('');
  const range =
    period === 'custom' ? custom : { from: addDays(today, 1 - Number(period)), to: today };
  const fault = playQuerySchema.safeParse(range).error?.issues[0]?.message;
  const search = [`from=${range.from}`, `to=${range.to}`, place].filter(Boolean).join('&');

  return {
    period,
    range,
    place,
    fault,
    search: fault ? undefined : search,
    setRange,
    setPlace,
    setPeriod(next) {
      setRange(range);
      setPeriod(next);
    },
  };
}
