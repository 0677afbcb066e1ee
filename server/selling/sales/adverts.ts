import { productIdOf } from '#shared/content/content.ts';
import type { Feed } from '#shared/feed/feed.ts';
import type { AdvertSales, ProductSales } from '#shared/reports/sales/sales.ts';

export interface Advert extends Omit<AdvertSales, 'product' | 'plays'> {
  productId: string;
}

/** The items that are linked to a product now, whatever their status. */
export function advertsIn(feeds: Feed[]): Advert[] {
  return feeds.flatMap(({ name: feedName, items }) =>
    items.flatMap(({ id: itemId, content }) => {
      const productId = productIdOf(content);
      return productId ? { itemId, title: content.title, feedName, productId } : [];
    }),
  );
}

interface Sources {
  /** By item. Absent when nothing was logged. */
  plays?: Map<string, number>;
  sold: ProductSales[];
  /** Of the products in the catalogue. */
  names: Map<string, string>;
}

/** Most played first. One whose product is gone, and sold nothing, has nothing to be set beside. */
export function compareAdverts(adverts: Advert[], { plays, sold, names }: Sources): AdvertSales[] {
  const sales = new Map(sold.map((product) => [product.id, product]));

  function salesOf(id: string): ProductSales | undefined {
    const name = names.get(id);
    return (
      sales.get(id) ?? (name ? { id, name, isRemoved: false, orders: 0, takings: [] } : undefined)
    );
  }

  return adverts
    .flatMap(({ productId, ...advert }) => {
      const product = salesOf(productId);
      return product ? { ...advert, plays: plays && (plays.get(advert.itemId) ?? 0), product } : [];
    })
    .sort((one, other) => (other.plays ?? 0) - (one.plays ?? 0));
}
