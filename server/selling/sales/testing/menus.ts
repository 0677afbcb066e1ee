/** Twelve products, of which every third is weighed unless `units` says otherwise. */
export function menuIn(code, units = ['kg', 'each', 'each']) {
  const products = Array.from({ length: 12 }, (_, index) => ({
    id: `product-${index}`,
    name: `Product ${index}`,
    group: 'All',
    description: '',
    allergens: [],
    unit: units[index % units.length] as 'kg' | 'each',
    priceCents: 199 + index * 137,
    soldOut: false,
  }));
  return { shopId: '', revision: 1, currency: { code, locale: 'en-US' }, groups: [], products };
}
