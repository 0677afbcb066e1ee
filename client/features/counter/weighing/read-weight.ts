import type { OrderLine } from '#shared/orders/order.ts';

export type Scale = 'g' | 'kg' | 'lb';

/** How many of a line's units of quantity each is, as a power of ten. */
const DIGITS: Record<Scale, number> = { g: 0, kg: 3, lb: 2 };
const FIGURE = /^(\d*)(?:[.,](\d*))?\s*(g|kg|lb)?$/;
/** A cut is seldom further out than this, and a slip of the finger nearly always is. */
const USUAL_SHARE = 0.25;

type Ordered = Pick<OrderLine, 'unit' | 'quantity'>;

export interface Reading {
  scale: Scale;
  /** Grams, or hundredths of a pound. */
  quantity: number;
}

/**
 * A figure as scales show it, with a comma or a point. Unless the text or `chosen` says which, it
 * is grams or kilograms by what comes nearer to the order: the two are a thousand times apart.
 */
export function readWeight(text: string, line: Ordered, chosen?: Scale): Reading | undefined {
  const [, whole = '', fraction = '', written] = FIGURE.exec(text.trim().toLowerCase()) ?? [];
  if (!whole && !fraction) return undefined;
  const figure = `${whole || 0}.${fraction || 0}`;
  const scales: Scale[] = line.unit === 'lb' ? ['lb'] : ['g', 'kg'];
  const nearer = Number(figure) * Math.sqrt(1000) < line.quantity ? 'kg' : 'g';
  const scale = written
    ? scales.find((each) => each === written)
    : (scales.find((each) => each === (chosen ?? nearer)) ?? 'lb');
  // Moving the point in the text is exact, where 1.005 * 100 is not.
  return scale && { scale, quantity: Math.round(Number(`${figure}e${DIGITS[scale]}`)) };
}

export const isFarFrom = ({ quantity }: Ordered, weighed: number): boolean =>
  Math.abs(weighed - quantity) > quantity * USUAL_SHARE;
