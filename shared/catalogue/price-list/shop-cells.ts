// A shop's column: empty for the catalogue's price, its own price, or `not sold`.
import { msg, type Translate } from '../../core/message.ts';
import type { Currency } from '../../core/money.ts';
import type { CatalogueProduct, Override } from '../catalogue.ts';
import { withOverrides } from '../edit-catalogue.ts';
import { priceText } from '../read-price.ts';
import { NOT_SOLD } from './glossary.ts';
import { readAmount, type Reader } from './read-prices.ts';
import type { Row } from './table.ts';
import { splitUnit, unitNamed } from './units.ts';
import { quote, unreadable } from './words.ts';

export type ShopTerms = Omit<Override, 'soldOut'>;

export function shopCell(t: Translate, own: ShopTerms, currency: Currency): string {
  const price = own.priceCents === undefined ? '' : priceText(own.priceCents, currency);
  if (!own.isLeftOut) return price;
  return price ? `${t(NOT_SOLD)} (${price})` : t(NOT_SOLD);
}

function readShopCell(cell: string, row: Row, reader: Reader): Omit<ShopTerms, 'shopId'> {
  const [, word = '', kept] = /^([^(]*)(?:\((.*)\))?$/.exec(cell) ?? [];
  const isLeftOut = reader.glossary.inEnglish('shop', word.trim()) === 'not sold';
  const price = isLeftOut ? kept : cell;
  const { per } = splitUnit(price ?? '');
  if (per && unitNamed(per) !== row.unit) {
    throw unreadable(
      msg('A shop’s price is for the product’s own unit. Write {price} without one.', {
        price: quote(cell),
      }),
    );
  }
  return {
    ...(price && { priceCents: readAmount(price, row.number, reader) }),
    ...(isLeftOut && { isLeftOut }),
  };
}

/** Only for the shops whose cell differs from what the product has. */
export function changedShops(row: Row, product: CatalogueProduct, reader: Reader): ShopTerms[] {
  const owns = new Map(product.overrides.map((own) => [own.shopId, own]));
  return Object.entries(row.cells).flatMap(([role, cell]) => {
    if (!role.startsWith('shop:') || cell === undefined) return [];
    const shopId = role.slice('shop:'.length);
    const [old, now] = [owns.get(shopId), cell ? readShopCell(cell, row, reader) : {}];
    const isSame = old?.priceCents === now.priceCents && old?.isLeftOut === now.isLeftOut;
    return isSame ? [] : { shopId, ...now };
  });
}

/** Each shop keeps its sold-out mark. */
export function withShopTerms(product: CatalogueProduct, shops: ShopTerms[]): CatalogueProduct {
  if (shops.length === 0) return product;
  const owns = new Map(product.overrides.map((own) => [own.shopId, own]));
  for (const terms of shops) {
    const { soldOut } = owns.get(terms.shopId) ?? {};
    owns.set(terms.shopId, { ...terms, ...(soldOut !== undefined && { soldOut }) });
  }
  return withOverrides(product, [...owns.values()]);
}
