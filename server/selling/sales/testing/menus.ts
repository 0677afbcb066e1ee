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

/** The same with pounds, sizes, an offer of each kind, and tax at every rate. */
export function fullMenuIn(code, isAdded) {
  const menu = menuIn(code, ['kg', 'each', 'each', 'lb']);
  const products = menu.products.map((product, index) => ({
    ...product,
    optionSetIds: index % 5 ? ['size'] : [],
    taxRate: (['standard', 'reduced', 'none'] as const)[index % 3],
  }));
  const choices = ['small', 'medium', 'large'].map((id, index) => ({
    id,
    name: id,
    priceCents: index * 35,
    allergens: [],
    soldOut: false,
  }));
  const offer = (id, terms, ...indexes) => ({
    id,
    scheduleType: 'now' as const,
    productIds: indexes.map((index) => `product-${index}`),
    ...terms,
  });
  return {
    ...menu,
    products,
    optionSets: [{ id: 'size', name: 'Size', min: 1, max: 1, choices }],
    offers: [
      offer('tenth', { percentOff: 10 }, 0, 1, 3, 6),
      offer('two', { count: 2, priceCents: 500 }, 1, 2, 5),
      offer('fixed', { priceCents: 999 }, 8, 9),
    ],
    tax: { isAdded, standardPercent: 8.875, reducedPercent: 4 },
  };
}
