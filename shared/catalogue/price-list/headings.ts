import { currenciesWith } from '../../core/currency-signs.ts';
import { unitNamed } from './units.ts';
import { vocabulary } from './words.ts';

const columnNamed = vocabulary({
  name: `name product products productname item items itemname article title cut dish artikel
    artikelname produkt produktname bezeichnung nom produit designation libelle naam nombre producto
    articulo nome prodotto articolo`,
  group: `group productgroup category categories productcategory section department gruppe warengruppe
    kategorie groupe categorie rayon famille groep grupo categoria gruppo`,
  unit: `unit units per soldas soldby soldper soldin sellingunit salesunit pricedper pricedby priceper priceunit uom unitofmeasure einheit unite eenheid
    unidad unita`,
  description: 'description desc details beschreibung omschrijving descripcion descrizione',
  allergens: `allergens allergen allergies contains allergene enthalt allergenes allergenen alergenos
    allergeni`,
  soldOut: 'soldout outofstock ausverkauft epuise uitverkocht agotado esaurito',
  inStock: 'instock stockstatus available auflager vorratig enstock opvoorraad',
  byWeight: 'soldbyweight byweight weighed',
  archived: 'archived discontinued',
  published: 'published',
  currency: 'currency wahrung devise valuta moneda',
  id: 'productid id',
});

/** Columns that are not read, but that change what another one means. */
export const sideColumnNamed = vocabulary({
  traces: 'maycontain traces spuren kannenthalten',
  amount: 'weight packsize amount menge gewicht inhalt',
});

const roleInPrice = vocabulary({
  price: 'price prices unitprice preis verkaufspreis vk prix tarif prijs precio prezzo pris',
  regular: 'regular normal regularer',
  sale: 'sale',
  filler: 'selling sales retail unit unitaire per pro je par au al por le in en de vente',
});

const WITH_TAX = /\b(?:inc|incl|including|inkl|with)\.? (?:vat|tax|gst|mwst|btw)\b|\bttc|brutto/gi;
export const MAX_HEADING_LENGTH = 60;

export type Column = 'price' | NonNullable<ReturnType<typeof columnNamed>>;

export interface Heading {
  column: Column;
  /** What a heading such as `Price (€/kg)` says of every price under it. */
  sign?: string;
  per?: string;
  /** Alone, a sale price is what customers pay. Beside a regular price, it is an offer. */
  kind?: 'regular' | 'sale';
}

/** Any word that is not understood rules it out: `Cost price` is not what customers pay. */
function readPriceHeading(text: string): Heading | undefined {
  const words = text
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}|\p{Sc})|[_-]/gu, ' ')
    .replace(WITH_TAX, ' ')
    .replace(/(?<=\d)\s+/g, '')
    .split(/[\s/()[\],.:*]+/)
    .filter((word) => word && roleInPrice(word) !== 'filler');
  if (!words.some((word) => roleInPrice(word) === 'price' || /\p{Sc}/u.test(word)))
    return undefined;

  const heading: Heading = { column: 'price' };
  for (const word of words) {
    const role = roleInPrice(word);
    if (role === 'regular' || role === 'sale') heading.kind = role;
    else if (role) continue;
    else if (unitNamed(word)) heading.per = word;
    else if (currenciesWith(word).length > 0) heading.sign = word;
    else return undefined;
  }
  return heading;
}

export function readHeading(text: string): Heading | undefined {
  if (text.length > MAX_HEADING_LENGTH) return undefined;
  const column = columnNamed(text);
  return column ? { column } : readPriceHeading(text);
}
