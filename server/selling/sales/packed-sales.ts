import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { Currency } from '#shared/core/money.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import type { Takings } from '#shared/reports/sales/sales.ts';

/** Above any place, since a page of orders has at most 25,000 lines. */
export const END_OF_ORDER = 0xff_ff;

/** Each has a value for each product, by its place. */
export interface Columns {
  ids: string[];
  pieces: Uint32Array;
  grams: Uint32Array;
  cents: Float64Array;
  /** Not by product: for each order, the places of its different products, then `END_OF_ORDER`. */
  baskets: Uint16Array;
}

/**
 * Some orders in one currency. A busy month's orders list over 100,000 products between them, which
 * as objects would take most of a report's time to read. So they are packed in columns.
 */
export interface PackedSales extends Omit<Takings, 'averageCents'> {
  packed: Record<keyof Columns | 'names', Buffer>;
}

const packText = (texts: string[]): Buffer => Buffer.from(JSON.stringify(texts));
const unpackText = (bytes: Buffer): string[] => JSON.parse(bytes.toString()) as string[];
// A copy, because a view of wider numbers must start at a multiple of their width.
const aligned = (bytes: Buffer): ArrayBuffer => new Uint8Array(bytes).buffer;

/** The orders come oldest first, so that each product is left with its latest name. */
export function packSales(currency: Currency, orders: OrderRecord[]): PackedSales {
  const lines = orders.flatMap((order) => order.lines);
  const names = new Map(lines.map(({ productId, name }) => [productId, name]));
  const ids = [...names.keys()];
  const places = new Map(ids.map((id, place) => [id, place]));
  const placeOf = ({ productId }: { productId: string }): number => places.get(productId) ?? 0;

  const [pieces, grams] = [new Uint32Array(ids.length), new Uint32Array(ids.length)];
  const cents = new Float64Array(ids.length);
  for (const line of lines) {
    const [place, quantities] = [placeOf(line), isWeighed(line.unit) ? grams : pieces];
    quantities[place] = (quantities[place] ?? 0) + line.quantity;
    cents[place] = (cents[place] ?? 0) + line.totalCents;
  }
  const baskets = orders.flatMap((order) => [...new Set(order.lines.map(placeOf)), END_OF_ORDER]);

  return {
    currency,
    orders: orders.length,
    totalCents: orders.reduce((sum, { totalCents }) => sum + totalCents, 0),
    isEstimate: orders.some(({ isEstimate }) => isEstimate),
    packed: {
      ids: packText(ids),
      names: packText([...names.values()]),
      pieces: Buffer.from(pieces.buffer),
      grams: Buffer.from(grams.buffer),
      cents: Buffer.from(cents.buffer),
      baskets: Buffer.from(new Uint16Array(baskets).buffer),
    },
  };
}

export function columnsOf({ packed }: PackedSales): Columns {
  return {
    ids: unpackText(packed.ids),
    pieces: new Uint32Array(aligned(packed.pieces)),
    grams: new Uint32Array(aligned(packed.grams)),
    cents: new Float64Array(aligned(packed.cents)),
    baskets: new Uint16Array(aligned(packed.baskets)),
  };
}

/** Apart from the columns, since only products that have been removed need them. */
export function namesIn({ packed }: PackedSales): string[] {
  return unpackText(packed.names);
}
