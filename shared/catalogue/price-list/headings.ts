// What one heading says, taken alone.
import { currenciesWith } from '../../core/currency-signs.ts';
import type { Glossary } from './glossary.ts';
import { PRICES_PER, TRANSLATED, type Role } from './roles.ts';
import { unitNamed } from './units.ts';
import { vocabulary } from './words.ts';

const roleNamed = vocabulary({
  name: `name product products productname item items itemname article title cut dish artikel
    artikelname produkt produktname bezeichnung nom produit designation libelle naam nombre producto
    articulo nome prodotto articolo`,
  group: `group productgroup category categories productcategory section department gruppe warengruppe
    kategorie kategorien groupe categorie rayon famille groep grupo categoria gruppo`,
  unit: `unit units per soldas soldby soldper soldin sellingunit salesunit pricedper pricedby priceper priceunit uom unitofmeasure einheit unite eenheid
    unidad unita`,
  description: 'description desc details beschreibung omschrijving descripcion descrizione',
  allergens: `allergens allergen allergies contains allergene enthalt allergenes allergenen alergenos
    allergeni`,
  traces: 'maycontain traces spuren kannenthalten peutcontenir puedecontener trazas',
  amount: 'weight packsize amount menge gewicht inhalt poids peso',
  soldOut: 'soldout outofstock ausverkauft epuise uitverkocht agotado esaurito',
  inStock:
    'instock stockstatus available auflager vorratig verfugbar enstock disponible opvoorraad',
  byWeight: 'soldbyweight byweight weighed nachgewicht venduaupoids ventaporpeso',
  archived: 'archived discontinued archiviert archive archivado',
  published: 'published veroffentlicht publie publicado',
  currency: 'currency wahrung devise valuta moneda',
  id: 'productid',
  variation:
    'size variation variations variationname variant optionvalue attributevalues große taille tamano',
  setName: 'optionname attributename',
  wasPrice: 'wasprice compareatprice variantcompareatprice',
  saleStart: 'datesalepricestarts',
  saleEnd: 'datesalepriceends',
  pieceWeight: 'pieceweight',
  // Not `Lead time`, which in a stock list is the supplier's.
  noticeDays: 'daysofnotice daysnotice noticedays noticeindays',
  taxRate: 'taxrate taxclass',
  choices: 'choices',
});

/** These count only where no other column does the job. */
const standInNamed = vocabulary({
  group: 'type',
  description: 'shortdescription',
  webDescription: 'bodyhtml',
  unit: 'unitandprecision',
  published: 'status sellable availableforsale',
  // A product's own column comes before another program's number.
  id: 'id',
});

const roleInPrice = vocabulary({
  price: 'price prices unitprice preis verkaufspreis vk prix tarif prijs precio pvp prezzo pris',
  regular: 'regular normal regularer',
  sale: 'sale offer',
  filler: `selling sales retail unit unitaire per pro je par au al por le in en de vente venta unitario
    variant default`,
});

const sizeNamed = vocabulary({
  size: `s m l xl small regular medium large tall venti single double klein normal mittel groß gross
    petit moyen grand pequeno mediano grande`,
});

const WITH_TAX =
  /\b(?:inc|incl|including|inkl|with)\.? (?:vat|tax|gst|mwst|btw)\b|\bttc|brutto|\bcon iva\b|\b(?:iva incluido|tva incluse)\b/gi;
const MEASURE = /^\d+(?:[.,]\d+)? ?(?:[cm]?l|k?g|oz|lb|cm|in|inch|["”])$/i;
export const MAX_HEADING_LENGTH = 100;

export interface Heading {
  role: Role;
  isStandIn?: boolean;
  /** What a heading such as `Price (€/kg)` says of every price under it. */
  sign?: string;
  per?: string;
  /** The name in `Shop price (Market)`, or in a till's `Price [Market]`. */
  shop?: string;
}

/** Any word that is not understood rules it out: `Cost price` is not what customers pay. */
function readPriceHeading(text: string): Heading | undefined {
  const words = text
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}|\p{Sc})|[_-]/gu, ' ')
    .replace(WITH_TAX, ' ')
    .replace(/(?<=\d)\s+/g, '')
    .replace(/(?:per |\/ ?)pound\b/i, ' lb')
    .split(/[\s/()[\],.:*]+/)
    .filter((word) => word && roleInPrice(word) !== 'filler');
  if (!words.some((word) => roleInPrice(word) === 'price' || /\p{Sc}/u.test(word)))
    return undefined;

  const heading: Heading = { role: 'price' };
  for (const word of words) {
    const role = roleInPrice(word);
    if (role === 'sale') heading.role = 'salePrice';
    else if (role) continue;
    // Without `per`, a pound may as well be money.
    else if (unitNamed(word) && !/^pounds?$/i.test(word)) heading.per = word;
    else if (currenciesWith(word).length > 0) heading.sign = word;
    else return undefined;
  }
  const unit = unitNamed(heading.per ?? '');
  const perUnit = Object.entries(PRICES_PER).find(([, each]) => each === unit)?.[0] as Role;
  return unit && perUnit && heading.role === 'price' ? { ...heading, role: perUnit } : heading;
}

function readPlainHeading(text: string): Heading | undefined {
  // Web shops number their options.
  const word = text.replace(/(?<=^option|^attribute) ?\d/i, '');
  const [standIn, role] = [standInNamed(word), roleNamed(word)];
  if (standIn) return { role: standIn, isStandIn: true };
  return role ? { role } : readPriceHeading(text);
}

export function readHeading(
  text: string,
  { inEnglish, languageNamed }: Glossary,
): Heading | undefined {
  if (text.length > MAX_HEADING_LENGTH) return undefined;
  const plain = text.normalize('NFKC');
  const [, title = plain, note = ''] = /^(.+?) ?\((.+)\)$/.exec(plain) ?? [];
  const english = inEnglish('heading', title);
  if (english === 'Shop price' && note) return { role: 'ignore', shop: note };
  const language = languageNamed(note);
  const translated = TRANSLATED.find((each) => each === roleNamed(english));
  if (language && translated) return { role: `${translated}:${language}` };

  const whole = readPlainHeading(`${english} ${note}`);
  const [, start, shop] = /^(.+?) ?\[(.+)\]$/.exec(plain) ?? [];
  const inShop = !whole && start ? readPlainHeading(start) : undefined;
  return inShop ? { ...inShop, isStandIn: true, shop } : whole;
}

/** `Large` for `Price (Large)`, with any sign that the heading has. */
export function readSizeHeading(text: string): { name: string; sign?: string } {
  const words = text.slice(0, MAX_HEADING_LENGTH).split(/[\s()[\]:]+/);
  const sign = words.find((word) => /^(?:\p{Sc}|[A-Z]{3})$/u.test(word) && currenciesWith(word)[0]);
  const kept = words.filter((word) => word !== sign && roleInPrice(word) !== 'price');
  return { name: kept.join(' ').replace(/^[\s–-]+|[\s–-]+$/g, ''), sign };
}

export function isSizeHeading(text: string): boolean {
  const { name } = readSizeHeading(text);
  return MEASURE.test(name) || sizeNamed(name.replace(/^(?:extra|x)[ -]| \d.*$/i, '')) === 'size';
}
