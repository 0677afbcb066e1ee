// What a column can hold. These names are in the API, and in what a business has corrected.
import { languageName } from '../../core/language-name.ts';
import { msg, type Translate } from '../../core/message.ts';

/** In the order in which they are offered. */
const LABELS = {
  ignore: msg('column|Ignore'),
  name: msg('column|Name'),
  price: msg('column|Price'),
  group: msg('column|Group'),
  unit: msg('column|Unit'),
  description: msg('column|Description'),
  webDescription: msg('column|Description from a web shop'),
  webGroup: msg('column|Category from a web shop'),
  allergens: msg('column|Allergens'),
  traces: msg('column|May contain'),
  pricePerKg: msg('column|Price per kg'),
  pricePer100g: msg('column|Price per 100 g'),
  pricePerLb: msg('column|Price per lb'),
  pricePerPiece: msg('column|Price per piece'),
  size: msg('column|Price of one size'),
  variation: msg('column|Size or variation'),
  setName: msg('column|What the variations are called'),
  salePrice: msg('column|Sale price'),
  wasPrice: msg('column|Price before the sale'),
  saleStart: msg('column|First day of the sale'),
  saleEnd: msg('column|Last day of the sale'),
  byWeight: msg('column|Sold by weight'),
  amount: msg('column|Amount of the unit'),
  pieceWeight: msg('column|Piece weight'),
  noticeDays: msg('column|Days of notice'),
  taxRate: msg('column|Tax rate'),
  choices: msg('column|Choices'),
  soldOut: msg('column|Sold out'),
  inStock: msg('column|In stock'),
  archived: msg('column|Archived'),
  published: msg('column|Published'),
  currency: msg('column|Currency'),
  id: msg('column|Product ID'),
};

export const TRANSLATED = ['name', 'group', 'description'] as const;

/** The columns of prices that are for one unit, with that unit. */
export const PRICES_PER = {
  pricePerKg: 'kg',
  pricePer100g: '100g',
  pricePerLb: 'lb',
  pricePerPiece: 'each',
} as const;

/** Such as `price`, `name:fr`, or `shop:` and a shop's id. */
export type Role =
  keyof typeof LABELS | `${(typeof TRANSLATED)[number]}:${string}` | `shop:${string}`;

/** By a column's number, from 1: what a person says that it holds. */
export type Corrections = Record<string, string>;

export interface NamedShop {
  id: string;
  name: string;
}

export const TITLES = { ...LABELS, shop: msg('column|Shop price') };

export const isPricePer = (role: string): role is keyof typeof PRICES_PER =>
  Object.hasOwn(PRICES_PER, role);

export const holdsPrices = (role: string): boolean =>
  role === 'price' || role === 'size' || isPricePer(role);

/** The same for two roles of which a list can have only one. Nothing for one that may repeat. */
export function placeOf(role: string): string | undefined {
  if (['ignore', 'size', 'variation', 'setName'].includes(role)) return undefined;
  if (role === 'webGroup') return 'group';
  return role === 'webDescription' ? 'description' : role;
}

/** Every role that this business can give a column, with its label. */
export function rolesFor(t: Translate, languages: string[], shops: NamedShop[]): Map<Role, string> {
  const roles = new Map<Role, string>();
  for (const [role, label] of Object.entries(LABELS)) roles.set(role as Role, t(label));
  for (const language of languages) {
    for (const role of TRANSLATED)
      roles.set(`${role}:${language}`, `${t(LABELS[role])} (${languageName(t, language)})`);
  }
  for (const { id, name } of shops) roles.set(`shop:${id}`, `${t(TITLES.shop)} (${name})`);
  return roles;
}
