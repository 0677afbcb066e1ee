import type { Product } from '#shared/catalogue/product.ts';
import { countOrders, type Report } from '../console/report.ts';

export interface SampleFigures extends Pick<Report, 'timeframe' | 'interval' | 'bundles'> {
  throughput: [label: string, kiosk: number, counter: number][];
  /** The period before this one, for comparison. */
  before: { name: string; orders: number; averageTicketCents: number };
  averageTicketCents: number;
  loyaltySignups: number;
  shrinkSavedKg: number;
  promo: { product: Required<Product>; offered: number; taken: number; experiment: string };
  prompts: Record<string, number>;
}

/** Works out every total and rate from the counts, so that the panels cannot disagree. */
export function sampleReport(figures: SampleFigures): Report {
  const { timeframe, interval, bundles, before, averageTicketCents, loyaltySignups, promo } =
    figures;
  const throughput = figures.throughput.map(([label, kiosk, counter]) => ({
    label,
    kiosk,
    counter,
  }));
  const orders = countOrders(throughput);
  const prompts = {
    [`${promo.product.name} with that?`]: promo.taken,
    'Join the butcher’s club?': loyaltySignups,
    ...figures.prompts,
  };

  function trend(now: number, then: number): string {
    const percent = Math.abs(100 * (now / then - 1)).toFixed(1);
    return `${now < then ? 'Down' : 'Up'} ${percent}% on ${before.name}`;
  }

  return {
    timeframe,
    interval,
    throughput,
    bundles,
    metrics: [
      { label: 'Orders', value: orders.all, unit: 'count', note: trend(orders.all, before.orders) },
      {
        label: 'Average ticket',
        value: averageTicketCents,
        unit: 'money',
        note: trend(averageTicketCents, before.averageTicketCents),
      },
      {
        label: 'Loyalty sign-ups',
        value: loyaltySignups,
        unit: 'count',
        note: 'Joined at the kiosk',
      },
      {
        label: 'Shrink saved',
        value: figures.shrinkSavedKg,
        unit: 'kilograms',
        note: 'Sold before its date',
      },
      {
        label: 'Promo conversion',
        value: promo.taken / promo.offered,
        unit: 'share',
        note: `${promo.taken} of ${promo.offered.toLocaleString('en-US')} offers`,
      },
    ],
    prompts: Object.entries(prompts).map(([prompt, count]) => ({ prompt, count })),
    promo: {
      feature: promo.product.name,
      image: promo.product.image,
      attachmentRate: promo.taken / orders.kiosk,
      attachmentValueCents: promo.taken * promo.product.priceCents,
      experiment: promo.experiment,
    },
  };
}
