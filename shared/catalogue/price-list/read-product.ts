import type { GroupTranslations } from '../catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { changed } from '../edit-catalogue.ts';
import { fitOffersTo } from '../fit-offers.ts';
import { detailsOf } from './cells.ts';
import { sizeSetOf, withSizes, withWrittenChoices, type Chosen } from './give-choices.ts';
import { readSizes, type Reader } from './read-prices.ts';
import { readRow } from './read-row.ts';
import { readSale, salesIn, type Sale } from './sales.ts';
import { changedShops, withShopTerms } from './shop-cells.ts';
import type { Row } from './table.ts';

export interface Workshop extends Reader {
  shopIds: Set<string>;
  /** In which a sale's last day ends. */
  timeZone: string;
  /** For a set of sizes that the list does not name. */
  sizeName: string;
  newId: () => string;
}

/** Refuses as the import would, but for this row alone. The list's own offer follows the row. */
function requireFittingOffers(
  catalogue: Catalogue,
  [old, now]: [CatalogueProduct, CatalogueProduct],
  sale?: Sale,
): void {
  if (old.unit === now.unit) return;
  const own = sale && salesIn(catalogue).get(old.id);
  const offers = catalogue.offers?.filter((offer) => offer !== own);
  fitOffersTo([now], { ...catalogue, products: [old], offers });
}

/** A product as its row leaves it, and the catalogue with any sets that it needs. Throws a `Refusal`. */
export function readProduct(
  row: Row,
  { catalogue, product: old, isNew }: Chosen & { isNew: boolean },
  workshop: Workshop,
): Chosen & { groupTranslations: GroupTranslations; sale?: Sale } {
  const { shopIds, timeZone, sizeName, newId } = workshop;
  const details = isNew ? undefined : detailsOf(old, catalogue, shopIds);
  const { changes, groupTranslations } = readRow(row, workshop, details);
  const sizes = readSizes(row, workshop);

  // The unit may change under a shop's price that the row gives anew.
  const shops = changedShops(row, old, workshop);
  const cleared = withShopTerms(
    old,
    shops.map(({ shopId }) => ({ shopId })),
  );
  const product = withShopTerms(changed(cleared, changes), shops);

  const written = withWrittenChoices({ catalogue, product }, row, workshop, newId);
  const isWhole = sizes.length > 1 || !sizeSetOf(written, sizes);
  const sale = readSale(row, sizes, { isWhole, timeZone });
  // With no offer to bring them down, the prices before a sale would overcharge.
  const charged =
    sale?.isUneven && row.cells.salePrice === undefined
      ? sizes.map((size) => ({ ...size, cents: size.saleCents ?? size.cents }))
      : sizes;
  const chosen = withSizes(written, charged, row.cells.setName || sizeName, newId);
  requireFittingOffers(catalogue, [old, chosen.product], sale);
  return { ...chosen, groupTranslations, sale };
}
