import type { Unit } from '../catalogue/product.ts';
import { listInWords } from '../core/figures.ts';
import { languageName } from '../core/language-name.ts';
import type { Translate } from '../core/message.ts';
import { formatMoney, type Currency } from '../core/money.ts';
import { weightIn } from '../orders/quantity-words.ts';
import { dateInWords } from '../schedule/calendar-words.ts';
import { CATALOGUE_SENTENCES } from './catalogue-sentences.ts';
import { type FromTo, type Names, type Shop, type T } from './sentence-parts.ts';
import { SHOP_SENTENCES } from './shop-sentences.ts';
import { jobInWords, type Post } from './staff.ts';

type Item = Names<'title' | 'feed'>;
type Screen = Names<'screen'>;
type Person = Names<'name' | 'email'>;
/** The first few of `count`. */
type Several = { names: string[]; count: number };

type Order = Partial<Shop> & {
  number: number;
  /** Only when it was not that day's, since numbers start again each day. */
  day?: string;
  cents: number;
  currency: Currency;
};

/** `cents` is the order's total afterwards. */
type Weighing = Order & Names<'product'> & { unit: Unit };

function several(t: T, { names, count }: Several): { count: number; names: string } {
  const quoted = names.map((text) => t('“{text}”', { text }));
  const more = count - names.length;
  const rest = more > 0 ? [t('{more, number} more', { more })] : [];
  return { count, names: listInWords(t, [...quoted, ...rest]) };
}

function order(
  t: T,
  { number, day, cents, currency, shop }: Order,
): Names<'order' | 'total' | 'shop'> {
  return {
    order: day
      ? t('order|{number} of {date}', { number, date: dateInWords(t, Date.parse(day)) })
      : String(number),
    total: formatMoney(cents, currency),
    shop: shop ?? t('a removed shop'),
  };
}

/** Codes and their parameters are stored, so renaming either needs a migration. */
const SENTENCES = {
  'item-added': (t: T, p: Item) => t('Added “{title}” to “{feed}”.', p),
  'item-removed': (t: T, p: Item) => t('Removed “{title}” from “{feed}”.', p),
  'item-renamed': (t: T, p: FromTo & Names<'feed'>) =>
    t('Renamed “{from}” to “{to}” in “{feed}”.', p),
  'item-edited': (t: T, p: Item) => t('Edited “{title}” in “{feed}”.', p),
  'item-published': (t: T, p: Item) => t('Published “{title}” in “{feed}”.', p),
  'item-paused': (t: T, p: Item) => t('Paused “{title}” in “{feed}”.', p),
  'item-drafted': (t: T, p: Item) => t('Made a draft of “{title}” in “{feed}”.', p),
  'item-moved': (t: T, p: Item & { place: number }) =>
    t('Moved “{title}” to place {place} in “{feed}”.', p),

  'feed-added': (t: T, p: Names<'feed'>) => t('Added the feed “{feed}”.', p),
  'feed-removed': (t: T, p: Names<'feed'>) => t('Removed the feed “{feed}”.', p),
  'feed-renamed': (t: T, p: FromTo) => t('Renamed the feed “{from}” to “{to}”.', p),
  'feed-made-public': (t: T, p: Names<'feed'>) => t('Let anyone watch “{feed}”.', p),
  'feed-made-private': (t: T, p: Names<'feed'>) => t('Limited “{feed}” to paired screens.', p),
  'feed-zone-changed': (t: T, p: Names<'feed' | 'timeZone'>) =>
    t('Changed the time zone of the feed “{feed}” to {timeZone}.', p),

  'layout-added': (t: T, p: Names<'layout'>) => t('Added the layout “{layout}”.', p),
  'layout-changed': (t: T, p: Names<'layout'>) => t('Changed the layout “{layout}”.', p),
  'layout-renamed': (t: T, p: FromTo) => t('Renamed the layout “{from}” to “{to}”.', p),
  'layout-removed': (t: T, p: Names<'layout'>) => t('Removed the layout “{layout}”.', p),

  ...CATALOGUE_SENTENCES,

  'order-cancelled': (t: T, p: Order) =>
    t('Cancelled order {order} ({total}) at {shop}.', order(t, p)),
  'order-brought-back': (t: T, p: Order) =>
    t('Brought back cancelled order {order} ({total}) at {shop}.', order(t, p)),
  'line-weighed': (t: T, p: Weighing & { to: number }) =>
    t('Weighed “{product}” in order {order} at {shop}: {to}. The total is {total}.', {
      ...order(t, p),
      product: p.product,
      to: weightIn(t, p.unit, p.to),
    }),
  'weight-corrected': (t: T, p: Weighing & { from: number; to: number }) =>
    t(
      'Corrected the weight of “{product}” in order {order} at {shop} from {from} to {to}. The total is {total}.',
      {
        ...order(t, p),
        product: p.product,
        from: weightIn(t, p.unit, p.from),
        to: weightIn(t, p.unit, p.to),
      },
    ),
  'weight-cleared': (t: T, p: Weighing & { from: number }) =>
    t('Cleared the weight of “{product}” in order {order} at {shop}, which was {from}.', {
      ...order(t, p),
      product: p.product,
      from: weightIn(t, p.unit, p.from),
    }),

  'screen-added': (t: T, p: Screen) => t('Added the screen “{screen}”.', p),
  'screen-removed': (t: T, p: Screen) => t('Removed the screen “{screen}”.', p),
  'screen-renamed': (t: T, p: FromTo) => t('Renamed the screen “{from}” to “{to}”.', p),
  'screen-moved': (t: T, p: Screen & Shop) => t('Moved the screen “{screen}” to {shop}.', p),
  'screen-feed-set': (t: T, p: Names<'screen' | 'feed'>) =>
    t('Set the screen “{screen}” to play “{feed}”.', p),
  'screen-layout-set': (t: T, p: Names<'screen' | 'layout'>) =>
    t('Gave the screen “{screen}” the layout “{layout}”.', p),
  'screen-layout-unset': (t: T, p: Screen) => t('Took the layout off the screen “{screen}”.', p),
  'screen-rotated': (t: T, p: Screen & { degrees: number }) =>
    t('Set the rotation of the screen “{screen}” to {degrees}°.', p),
  'screen-sound-on': (t: T, p: Screen) => t('Turned on sound for the screen “{screen}”.', p),
  'screen-sound-off': (t: T, p: Screen) => t('Turned off sound for the screen “{screen}”.', p),
  'screen-tickets-set': (t: T, p: Screen) => t('Changed when “{screen}” prints tickets.', p),
  'screen-dark-when-closed': (t: T, p: Screen) =>
    t('Set the screen “{screen}” to go dark when its shop is closed.', p),
  'screen-on-when-closed': (t: T, p: Screen) =>
    t('Set the screen “{screen}” to stay on when its shop is closed.', p),
  'screen-link-renewed': (t: T, p: Screen) => t('Gave the screen “{screen}” a new link.', p),
  'screen-reloaded': (t: T, p: Screen) => t('Reloaded the screen “{screen}”.', p),
  'shop-screens-layout-set': (t: T, p: Shop & Names<'layout'>) =>
    t('Gave the displays at {shop} the layout “{layout}”.', p),
  'shop-screens-layout-unset': (t: T, p: Shop) =>
    t('Took the layouts off the displays at {shop}.', p),
  'shop-screens-dark-when-closed': (t: T, p: Shop) =>
    t('Set every screen at {shop} to go dark when it is closed.', p),
  'shop-screens-on-when-closed': (t: T, p: Shop) =>
    t('Set every screen at {shop} to stay on when it is closed.', p),
  'shop-screens-reloaded': (t: T, p: Shop) => t('Reloaded every screen at {shop}.', p),
  'shop-screens-feed-set': (t: T, p: Names<'shop' | 'feed'>) =>
    t('Set every screen at {shop} to play “{feed}”.', p),
  'takeover-started': (t: T, p: Names<'title'>) => t('Showed the urgent message “{title}”.', p),
  'takeover-ended': (t: T, p: Names<'title'>) => t('Ended the urgent message “{title}”.', p),
  'message-started': (t: T, p: Names<'text'>) => t('Showed the message “{text}”.', p),
  'message-ended': (t: T, p: Names<'text'>) => t('Ended the message “{text}”.', p),

  'calls-restarted': (t: T, p: Names<'shop' | 'number'>) =>
    t('Started the numbers at {shop} again from {number}.', p),
  'wall-added': (t: T, p: Names<'wall'>) => t('Added the wall “{wall}”.', p),
  'wall-removed': (t: T, p: Names<'wall'>) => t('Removed the wall “{wall}”.', p),
  'wall-renamed': (t: T, p: FromTo) => t('Renamed the wall “{from}” to “{to}”.', p),
  'wall-plays': (t: T, p: Names<'wall' | 'content'>) =>
    t('Set the wall “{wall}” to play “{content}”.', p),
  'wall-changed': (t: T, p: Names<'wall'>) => t('Changed how the wall “{wall}” is set up.', p),
  'screen-calls-chime': (t: T, p: Screen) =>
    t('Set the screen “{screen}” to show calls with a chime.', p),
  'screen-calls-silent': (t: T, p: Screen) =>
    t('Set the screen “{screen}” to show calls silently.', p),
  'screen-calls-off': (t: T, p: Screen) => t('Set the screen “{screen}” to show no calls.', p),

  'source-added': (t: T, p: Names<'source'>) =>
    t('Connected the calendar or news feed “{source}”.', p),
  'source-renamed': (t: T, p: FromTo) =>
    t('Renamed the calendar or news feed “{from}” to “{to}”.', p),
  'source-address-changed': (t: T, p: Names<'source'>) =>
    t('Changed the address of “{source}”.', p),
  'source-removed': (t: T, p: Names<'source'>) =>
    t('Removed the calendar or news feed “{source}”.', p),

  ...SHOP_SENTENCES,

  'business-downloaded': (t: T) => t('Began a download of the business.'),
  'business-renamed': (t: T, p: FromTo) => t('Renamed the business “{from}” to “{to}”.', p),
  'business-zone-changed': (t: T, p: FromTo) =>
    t('Changed the business’s time zone from {from} to {to}.', p),
  'business-language-changed': (t: T, p: FromTo) =>
    t('Changed the business’s language from {from} to {to}.', {
      from: languageName(t, p.from),
      to: languageName(t, p.to),
    }),
  'brand-added': (t: T) => t('Set up the brand.'),
  'brand-removed': (t: T) => t('Removed the brand.'),
  'files-removed': (t: T, p: { name: string; count: number }) =>
    p.count === 1
      ? t('Removed “{name}” from the library.', p)
      : t('Removed {count, plural, one {# file} other {# files}} from the library.', p),
  'logo-changed': (t: T) => t('Chose a new logo.'),
  'logo-removed': (t: T) => t('Removed the logo.'),
  'brand-color-changed': (t: T, p: FromTo) =>
    t('Changed the brand’s colour from {from} to {to}.', p),
  'brand-accent-changed': (t: T) => t('Changed the brand’s accent.'),
  'typeface-changed': (t: T, p: Names<'to'>) => t('Changed the typeface to {to}.', p),
  'selling-turned-on': (t: T) => t('Turned on selling.'),
  'selling-turned-off': (t: T) => t('Turned off selling.'),
  'email-changed': (t: T, p: FromTo) => t('Changed their email from {from} to {to}.', p),
  'password-changed': (t: T) => t('Changed their password.'),
  'password-reset': (t: T) => t('Reset their password.'),
  'reset-revoked-token': (t: T, p: Names<'name'>) => t('That revoked the API token “{name}”.', p),
  'reset-revoked-invitation': (t: T, p: Names<'email'>) =>
    t('That withdrew the invitation to {email}.', p),
  'reset-revoked-invitation-link': (t: T) => t('That withdrew an invitation link.'),
  'token-created': (t: T, p: Names<'name'>) => t('Created the API token “{name}”.', p),
  'token-revoked': (t: T, p: Names<'name'>) => t('Revoked the API token “{name}”.', p),

  'invited-by-email': (t: T, p: Post & Names<'email'>) =>
    t('Invited {email} as {job}.', { email: p.email, job: jobInWords(t, p) }),
  'invited-by-link': (t: T, p: Post) =>
    t('Invited someone, by link, as {job}.', { job: jobInWords(t, p) }),
  'invitation-revoked': (t: T, p: Names<'email'>) => t('Withdrew the invitation to {email}.', p),
  'invitation-link-revoked': (t: T) => t('Withdrew an invitation link.'),
  'staff-joined': (t: T, p: Post) => t('Joined as {job}.', { job: jobInWords(t, p) }),
  'staff-reassigned': (t: T, p: Person & Post) =>
    t('Made {name} ({email}) {job}.', { name: p.name, email: p.email, job: jobInWords(t, p) }),
  'staff-limits-changed': (t: T, p: Person) => t('Changed what {name} ({email}) may edit.', p),
  'staff-limits-lifted': (t: T, p: Person) =>
    t('Let {name} ({email}) edit every feed and the whole catalogue.', p),
  'feeds-given': (t: T, p: Several) =>
    t('Gave them {count, plural, one {the feed} other {the feeds}} {names}.', several(t, p)),
  'feeds-taken': (t: T, p: Several) =>
    t('Took away {count, plural, one {the feed} other {the feeds}} {names}.', several(t, p)),
  'shops-given': (t: T, p: Several) =>
    t('Gave them {count, plural, one {the shop} other {the shops}} {names}.', several(t, p)),
  'shops-taken': (t: T, p: Several) =>
    t('Took away {count, plural, one {the shop} other {the shops}} {names}.', several(t, p)),
  'staff-removed': (t: T, p: Person) => t('Removed {name} ({email}) from the staff.', p),

  'more-changes': (t: T, p: { count: number }) => t('And {count, number} more.', p),
  /** From before entries had codes. */
  'as-written': (_t: T, p: Names<'text'>) => p.text,
};

export type ChangeCode = keyof typeof SENTENCES;
export type ParamsOf<Code extends ChangeCode> =
  Parameters<(typeof SENTENCES)[Code]> extends [T, infer Params] ? Params : Record<string, never>;

/** One thing that somebody changed. */
export type Change = { [Code in ChangeCode]: { code: Code; params: ParamsOf<Code> } }[ChangeCode];

export function sentenceOf(t: Translate, { code, params }: Change): string {
  // `Change` pairs each code with its own parameters, which the compiler cannot follow here.
  return SENTENCES[code](t, params as never);
}
