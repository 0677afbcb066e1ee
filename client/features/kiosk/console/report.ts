import type { Product } from '#shared/catalogue/product.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';

export interface Metric {
  label: string;
  /** Money is in cents, and a share runs from 0 to 1. */
  value: number;
  unit: 'count' | 'money' | 'kilograms' | 'share';
  note: string;
}

export interface ThroughputPoint {
  label: string;
  kiosk: number;
  counter: number;
}

export interface Bundle {
  name: string;
  image: string;
  /** How much larger an order with the bundle is, as a share of the average ticket. */
  uplift: number;
  attachments: readonly Product[];
  /** The share of offers that were taken. */
  conversion: number;
}

export interface Prompt {
  prompt: string;
  /** Times that a customer said yes. */
  count: number;
}

export interface Promo {
  feature: string;
  image: string;
  /** The share of kiosk orders that included it. */
  attachmentRate: number;
  attachmentValueCents: number;
  experiment: string;
}

export interface Report {
  /** Such as "This week". */
  timeframe: string;
  /** What one throughput point covers, such as "Day". */
  interval: string;
  metrics: readonly Metric[];
  throughput: readonly ThroughputPoint[];
  bundles: readonly Bundle[];
  prompts: readonly Prompt[];
  promo: Promo;
}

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
