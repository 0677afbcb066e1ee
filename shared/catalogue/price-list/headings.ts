import { currenciesWith } from '../../core/currency-signs.ts';
import type { Glossary } from './glossary.ts';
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
  inStock:
    'instock stockstatus available auflager vorratig verfugbar enstock disponible opvoorraad',
  byWeight: 'soldbyweight byweight weighed nachgewicht venduaupoids ventaporpeso',
  archived: 'archived discontinued archiviert archive archivado',
  published: 'published veroffentlicht publie publicado',
  currency: 'currency wahrung devise valuta moneda',
  id: 'productid id',
});

/** Columns that are not read, but that change what another one means. */
export const sideColumnNamed = vocabulary({
  traces: 'maycontain traces spuren kannenthalten peutcontenir puedecontener trazas',
  amount: 'weight packsize amount menge gewicht inhalt poids peso',
});

const roleInPrice = vocabulary({
  price: 'price prices unitprice preis verkaufspreis vk prix tarif prijs precio pvp prezzo pris',
  regular: 'regular normal regularer',
  sale: 'sale',
  filler:
    'selling sales retail unit unitaire per pro je par au al por le in en de vente venta unitario',
});

const WITH_TAX =
  /\b(?:inc|incl|including|inkl|with)\.? (?:vat|tax|gst|mwst|btw)\b|\bttc|brutto|\bcon iva\b|\b(?:iva incluido|tva incluse)\b/gi;
export const MAX_HEADING_LENGTH = 60;

export const TRANSLATED = ['name', 'group', 'description'] as const;

/** A column of second texts, such as `name:fr`. */
export type SecondColumn = `${(typeof TRANSLATED)[number]}:${string}`;
export type Column = 'price' | SecondColumn | NonNullable<ReturnType<typeof columnNamed>>;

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

export function readHeading(
  text: string,
  { inEnglish, languageNamed }: Glossary,
): Heading | undefined {
  if (text.length > MAX_HEADING_LENGTH) return undefined;
  const plain = text.normalize('NFKC');
  const [, title = plain, note = ''] = /^(.+?) ?\((.+)\)$/.exec(plain) ?? [];
  const english = inEnglish('heading', title);
  const language = languageNamed(note);
  const translated = TRANSLATED.find((each) => each === columnNamed(english));
  if (language && translated) return { column: `${translated}:${language}` };

  const whole = `${english} ${note}`;
  const column = columnNamed(whole);
  return column ? { column } : readPriceHeading(whole);
}
