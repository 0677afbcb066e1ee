import type { WrittenFeed } from '#server/signage/feeds/service.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { offerName } from '#shared/catalogue/offer-words.ts';
import { offerIdOf, productIdOf } from '#shared/content/content.ts';
import { sum } from '#shared/orders/exact.ts';
import { productsSoldBy } from '#shared/reports/sales/offer-products.ts';
import type {
  AdvertSales,
  OfferSales,
  ProductSales,
  SalesReport,
} from '#shared/reports/sales/sales.ts';
import { quantitiesOf } from './lines.ts';

interface Advert extends Omit<AdvertSales, 'product' | 'plays'> {
  /** Of its product or offer. */
  id: string;
  feedId: string;
}

/** The items that are linked to a product or show an offer now, whatever their status. */
export async function advertsIn(feeds: AsyncIterable<WrittenFeed>): Promise<Advert[]> {
  const adverts: Advert[] = [];
  for await (const { id: feedId, name: feedName, items } of feeds) {
    for (const { id: itemId, content } of items) {
      const offerId = offerIdOf(content);
      const id = offerId ?? productIdOf(content);
      const { title } = content;
      if (id)
        adverts.push({ itemId, title, feedId, feedName, id, ...(offerId && { isOffer: true }) });
    }
  }
  return adverts;
}

/** From an offer's sales in each currency. */
function asProduct(sold: OfferSales[]): ProductSales | undefined {
  const [first] = sold;
  if (!first) return undefined;
  const total = (count: 'orders' | 'pieces' | 'grams' | 'pounds'): number =>
    sum(sold.map((each) => each[count] ?? 0));
  const pounds = Math.round(100 * total('pounds'));
  return {
    id: first.id,
    name: first.name ?? productsSoldBy(first),
    isRemoved: first.isRemoved,
    orders: total('orders'),
    ...quantitiesOf({ pieces: total('pieces'), grams: total('grams'), pounds }),
    takings: sold.map(({ currency, totalCents, isEstimate }) => ({
      currency,
      totalCents,
      isEstimate,
    })),
  };
}

/** Most played first. One whose product is gone, and sold nothing, has nothing to be set beside. */
export function compareAdverts(
  adverts: Advert[],
  sold: Pick<SalesReport, 'products' | 'offers'>,
  { products, offers = [] }: Catalogue,
  plays?: Map<string, number>,
): AdvertSales[] {
  const sales = new Map(sold.products.map((product) => [product.id, product]));
  const names = new Map(products.map(({ id, name }) => [id, name]));
  const advertised = new Set(adverts.map(({ id }) => id));
  for (const offer of offers)
    if (advertised.has(offer.id)) names.set(offer.id, offerName(offer, products));

  return adverts
    .flatMap(({ id, feedId: _feedId, ...advert }) => {
      const name = names.get(id);
      const found = advert.isOffer
        ? asProduct(sold.offers.filter((offer) => offer.id === id))
        : sales.get(id);
      const product = found ?? (name && { id, name, isRemoved: false, orders: 0, takings: [] });
      return product ? { ...advert, plays: plays && (plays.get(advert.itemId) ?? 0), product } : [];
    })
    .sort((one, other) => (other.plays ?? 0) - (one.plays ?? 0));
}
