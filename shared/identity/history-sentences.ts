import { formatMoney, type Currency } from '../core/money.ts';
import { jobInWords, type Job } from './staff.ts';

const PER = { each: '', kg: ' per kg', '100g': ' per 100 g' };

export interface Price {
  cents: number;
  unit: keyof typeof PER;
  currency: Currency;
}

// Things are given by the names that they had at the time.
type Names<Name extends string> = Record<Name, string>;
type FromTo<Value = string> = Record<'from' | 'to', Value>;
type Item = Names<'title' | 'feed'>;
type Product = Names<'product'>;
type Priced = Product & { price: Price };
type Shop = Names<'shop'>;
type Screen = Names<'screen'>;
type Person = Names<'name' | 'email'>;
type Post = Pick<Job, 'role'> & Partial<Shop>;

type Order = Partial<Shop> & {
  number: number;
  /** Only when it was not that day's, since numbers start again each day. */
  day?: string;
  cents: number;
  currency: Currency;
};

const price = ({ cents, unit, currency }: Price): string =>
  formatMoney(cents, currency) + PER[unit];
const list = (names: string[]): string => names.join(', ') || 'none';
const job = ({ role, shop }: Post): string => jobInWords(role, shop);
const order = ({ number, day, cents, currency, shop = 'a removed shop' }: Order): string =>
  `${day ? `${number} of ${day}` : number} (${formatMoney(cents, currency)}) at ${shop}`;

/** Codes and their parameters are stored, so renaming either needs a migration. */
const SENTENCES = {
  'item-added': (p: Item) => `Added “${p.title}” to “${p.feed}”.`,
  'item-removed': (p: Item) => `Removed “${p.title}” from “${p.feed}”.`,
  'item-renamed': (p: FromTo & Names<'feed'>) => `Renamed “${p.from}” to “${p.to}” in “${p.feed}”.`,
  'item-edited': (p: Item) => `Edited “${p.title}” in “${p.feed}”.`,
  'item-published': (p: Item) => `Published “${p.title}” in “${p.feed}”.`,
  'item-paused': (p: Item) => `Paused “${p.title}” in “${p.feed}”.`,
  'item-drafted': (p: Item) => `Made a draft of “${p.title}” in “${p.feed}”.`,
  'item-moved': (p: Item & { place: number }) =>
    `Moved “${p.title}” to place ${p.place} in “${p.feed}”.`,

  'feed-added': (p: Names<'feed'>) => `Added the feed “${p.feed}”.`,
  'feed-removed': (p: Names<'feed'>) => `Removed the feed “${p.feed}”.`,
  'feed-renamed': (p: FromTo) => `Renamed the feed “${p.from}” to “${p.to}”.`,
  'feed-made-public': (p: Names<'feed'>) => `Let anyone watch “${p.feed}”.`,
  'feed-made-private': (p: Names<'feed'>) => `Limited “${p.feed}” to paired screens.`,
  'feed-zone-changed': (p: Names<'feed' | 'timeZone'>) =>
    `Changed the time zone of the feed “${p.feed}” to ${p.timeZone}.`,

  'product-added': (p: Priced) => `Added “${p.product}” at ${price(p.price)}.`,
  'product-removed': (p: Product) => `Removed “${p.product}” from the catalogue.`,
  'product-renamed': (p: FromTo) => `Renamed “${p.from}” to “${p.to}”.`,
  'product-regrouped': (p: Product & FromTo) =>
    `Moved “${p.product}” from “${p.from}” to “${p.to}”.`,
  'product-description-changed': (p: Product) => `Changed the description of “${p.product}”.`,
  'product-picture-changed': (p: Product) => `Changed the picture of “${p.product}”.`,
  'allergens-changed': (p: Product & FromTo<string[]>) =>
    `Changed the allergens of “${p.product}” from ${list(p.from)} to ${list(p.to)}.`,
  'price-changed': (p: Product & FromTo<Price>) =>
    `Changed the price of “${p.product}” from ${price(p.from)} to ${price(p.to)}.`,
  'price-changed-in-shop': (p: Product & Shop & FromTo<Price>) =>
    `Changed the price of “${p.product}” at ${p.shop} from ${price(p.from)} to ${price(p.to)}.`,
  'own-price-set': (p: Priced & Shop) =>
    `Gave “${p.product}” its own price of ${price(p.price)} at ${p.shop}.`,
  'own-price-cleared': (p: Priced & Shop) =>
    `Put “${p.product}” back on its usual price of ${price(p.price)} at ${p.shop}.`,
  'sold-out': (p: Product) => `Marked “${p.product}” sold out in every shop.`,
  'sold-out-in-shop': (p: Product & Shop) => `Marked “${p.product}” sold out at ${p.shop}.`,
  'back-on-sale': (p: Product) => `Put “${p.product}” back on sale in every shop.`,
  'back-on-sale-in-shop': (p: Product & Shop) => `Put “${p.product}” back on sale at ${p.shop}.`,
  'products-reordered': () => 'Changed the order of the products.',
  'group-renamed': (p: FromTo) => `Renamed the group “${p.from}” to “${p.to}”.`,
  'groups-reordered': () => 'Changed the order of the groups.',
  'currency-changed': (p: FromTo) => `Changed the currency from ${p.from} to ${p.to}.`,
  'price-format-changed': (p: FromTo) =>
    `Changed how prices are written, from ${p.from} to ${p.to}.`,
  'price-list-imported': () => 'Imported a price list.',

  'order-cancelled': (p: Order) => `Cancelled order ${order(p)}.`,
  'order-brought-back': (p: Order) => `Brought back cancelled order ${order(p)}.`,

  'screen-added': (p: Screen) => `Added the screen “${p.screen}”.`,
  'screen-removed': (p: Screen) => `Removed the screen “${p.screen}”.`,
  'screen-renamed': (p: FromTo) => `Renamed the screen “${p.from}” to “${p.to}”.`,
  'screen-moved': (p: Screen & Shop) => `Moved the screen “${p.screen}” to ${p.shop}.`,
  'screen-feed-set': (p: Names<'screen' | 'feed'>) =>
    `Set the screen “${p.screen}” to play “${p.feed}”.`,
  'screen-rotated': (p: Screen & { degrees: number }) =>
    `Set the rotation of the screen “${p.screen}” to ${p.degrees}°.`,
  'screen-dark-when-closed': (p: Screen) =>
    `Set the screen “${p.screen}” to go dark when its shop is closed.`,
  'screen-on-when-closed': (p: Screen) =>
    `Set the screen “${p.screen}” to stay on when its shop is closed.`,
  'screen-link-renewed': (p: Screen) => `Gave the screen “${p.screen}” a new link.`,
  'screen-reloaded': (p: Screen) => `Reloaded the screen “${p.screen}”.`,
  'shop-screens-reloaded': (p: Shop) => `Reloaded every screen at ${p.shop}.`,
  'shop-screens-feed-set': (p: Names<'shop' | 'feed'>) =>
    `Set every screen at ${p.shop} to play “${p.feed}”.`,
  'takeover-started': (p: Names<'title'>) => `Started the takeover “${p.title}”.`,
  'takeover-ended': (p: Names<'title'>) => `Ended the takeover “${p.title}”.`,

  'shop-added': (p: Shop) => `Added the shop “${p.shop}”.`,
  'shop-removed': (p: Shop) => `Removed the shop “${p.shop}”.`,
  'shop-renamed': (p: FromTo) => `Renamed the shop “${p.from}” to “${p.to}”.`,
  'shop-hours-changed': (p: Shop) => `Changed the opening hours of the shop “${p.shop}”.`,
  'shop-zone-changed': (p: Names<'shop' | 'timeZone'>) =>
    `Changed the time zone of the shop “${p.shop}” to ${p.timeZone}.`,
  'shop-given-own-zone': (p: Shop) => `Gave the shop “${p.shop}” its own time zone.`,
  'shop-given-business-zone': (p: Shop) => `Gave the shop “${p.shop}” the business’s time zone.`,

  'business-renamed': (p: FromTo) => `Renamed the business “${p.from}” to “${p.to}”.`,
  'business-zone-changed': (p: FromTo) =>
    `Changed the business’s time zone from ${p.from} to ${p.to}.`,
  'email-changed': (p: FromTo) => `Changed their email from ${p.from} to ${p.to}.`,
  'password-changed': () => 'Changed their password.',
  'password-reset': () => 'Reset their password.',
  'reset-revoked-token': (p: Names<'name'>) => `That revoked the API token “${p.name}”.`,
  'reset-revoked-invitation': (p: Names<'email'>) => `That revoked the invitation to ${p.email}.`,
  'reset-revoked-invitation-link': () => 'That revoked an invitation link.',
  'token-created': (p: Names<'name'>) => `Created the API token “${p.name}”.`,
  'token-revoked': (p: Names<'name'>) => `Revoked the API token “${p.name}”.`,

  'invited-by-email': (p: Post & Names<'email'>) => `Invited ${p.email} as ${job(p)}.`,
  'invited-by-link': (p: Post) => `Invited someone, by link, as ${job(p)}.`,
  'invitation-revoked': (p: Names<'email'>) => `Revoked the invitation to ${p.email}.`,
  'invitation-link-revoked': () => 'Revoked an invitation link.',
  'staff-joined': (p: Post) => `Joined as ${job(p)}.`,
  'staff-reassigned': (p: Person & Post) => `Made ${p.name} (${p.email}) ${job(p)}.`,
  'staff-removed': (p: Person) => `Removed ${p.name} (${p.email}) from the staff.`,

  'more-changes': (p: { count: number }) => `And ${p.count} more.`,
  /** From before entries had codes. */
  'as-written': (p: Names<'text'>) => p.text,
};

export type ChangeCode = keyof typeof SENTENCES;
export type ParamsOf<Code extends ChangeCode> =
  Parameters<(typeof SENTENCES)[Code]> extends [infer Params] ? Params : Record<string, never>;

/** One thing that somebody changed. */
export type Change = { [Code in ChangeCode]: { code: Code; params: ParamsOf<Code> } }[ChangeCode];

export function sentenceOf({ code, params }: Change): string {
  // `Change` pairs each code with its own parameters, which the compiler cannot follow here.
  return SENTENCES[code](params as never);
}
