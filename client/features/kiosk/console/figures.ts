import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Metric, ThroughputPoint } from './report.ts';

export function formatFigure(value: number, unit: Metric['unit'], currency: Currency): string {
  switch (unit) {
    case 'count':
      return value.toLocaleString(currency.locale);
    case 'money':
      return formatMoney(value, currency);
    case 'kilograms':
      return value.toLocaleString(currency.locale, { style: 'unit', unit: 'kilogram' });
    case 'share':
      return value.toLocaleString(currency.locale, { style: 'percent' });
  }
}

export function countOrders(points: readonly ThroughputPoint[]): { kiosk: number; all: number } {
  return {
    kiosk: points.reduce((sum, { kiosk }) => sum + kiosk, 0),
    all: points.reduce((sum, { kiosk, counter }) => sum + kiosk + counter, 0),
  };
}
