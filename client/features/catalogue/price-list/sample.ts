import { delimiterFor } from '#shared/catalogue/price-list/cells.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';

export function sampleRows(currency: Currency): string[][] {
  return [
    ['Name', 'Group', 'Price', 'Unit', 'Allergens'],
    ['Ribeye', 'Beef', priceText(4290, currency), 'kg', ''],
    ['Pâté', 'Deli', priceText(240, currency), '100 g', 'Eggs, Milk'],
    ['Pork pie', 'Deli', priceText(450, currency), 'each', 'Gluten'],
  ];
}

export function sampleUrl(currency: Currency): string {
  const lines = sampleRows(currency).map((row) =>
    row.map((cell) => `"${cell}"`).join(delimiterFor(currency)),
  );
  return `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${lines.join('\r\n')}\r\n`)}`;
}
