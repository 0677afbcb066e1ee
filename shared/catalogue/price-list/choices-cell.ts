// A product's sets in one cell: `Size [1]: Small*; Large +0.80 | Milk [0-1]: Oat +0.50 [Gluten]`.
import { msg, type Translate } from '../../core/message.ts';
import type { Currency } from '../../core/money.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { MAX_CHOICES_IN_SET, MAX_SETS_ON_PRODUCT } from '../limits.ts';
import type { CatalogueOptionSet } from '../option-set.ts';
import { requireOptionSet } from '../product-choices.ts';
import { priceText } from '../read-price.ts';
import { allergensCell } from './cells.ts';
import { MAX_CELL_LENGTH } from './limits.ts';
import { quote, unreadable } from './words.ts';

export interface WrittenChoice {
  name: string;
  surcharge?: string;
  isDefault: boolean;
  allergens?: string;
}

/** With no choices, it names a set that exists. */
export interface WrittenSet {
  name: string;
  range?: { min: number; max: number };
  /** Written `[1 list]`. */
  hasPriceColumns?: false;
  choices?: WrittenChoice[];
}

// A name that ends like a price is more likely a surcharge with its + forgotten.
const NEEDS_QUOTES = /["[\]:;*+|\n]|\d[.,]\d+ ?\p{Sc}?$/u;
const NAME = /("(?:[^"]|"")+"|[^"[\]:;*+]+)/.source;
const SET = new RegExp(
  `^${NAME} ?(?:\\[(\\d\\d?)(?: ?[-–] ?(\\d\\d?))?( list)?\\])? ?(?::(.*))?$`,
  's',
);
const CHOICE = new RegExp(`^${NAME} ?(\\*)? ?(?:\\+([^[*]+))?(\\*)? ?(?:\\[(.*)\\])?$`, 's');

const quoted = (text: string): string =>
  NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

const unquoted = (text: string): string =>
  /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text.trim();

export const setsOn = (catalogue: Catalogue, product: CatalogueProduct): CatalogueOptionSet[] =>
  (product.optionSetIds ?? []).map((id) => requireOptionSet(catalogue, id));

export const rangeOf = ({ min, max, hasPriceColumns }: CatalogueOptionSet): string =>
  `[${min === max ? min : `${min}-${max}`}${hasPriceColumns === false ? ' list' : ''}]`;

function setText(
  t: Translate,
  set: CatalogueOptionSet,
  { surcharges = {} }: CatalogueProduct,
  currency: Currency,
): string {
  const choices = set.choices.map(({ id, name, isDefault, priceCents, allergens }) => {
    const cents = surcharges[id] ?? priceCents;
    return [
      quoted(name) + (isDefault ? '*' : ''),
      ...(cents > 0 ? [`+${priceText(cents, currency)}`] : []),
      ...(allergens.length > 0 ? [`[${quoted(allergensCell(t, allergens))}]`] : []),
    ].join(' ');
  });
  return `${quoted(set.name)} ${rangeOf(set)}: ${choices.join('; ')}`;
}

/** Sets that no cell could hold are only named. */
export function choicesCell(t: Translate, catalogue: Catalogue, product: CatalogueProduct): string {
  const sets = setsOn(catalogue, product);
  let cell = '';
  for (const set of sets) {
    cell += (cell && ' | ') + setText(t, set, product, catalogue.currency);
    if (cell.length > MAX_CELL_LENGTH) return sets.map(({ name }) => quoted(name)).join(' | ');
  }
  return cell;
}

const notChoices = (text: string): Refusal =>
  unreadable(
    msg('{text} cannot be read as choices. Write them like “Size [1]: Small; Large +0.80”.', {
      text: quote(text),
    }),
  );

/** `part` matches up to the next separator that is not between quotes. */
function split(text: string, part: RegExp, most: number): string[] {
  const parts = (text.match(part) ?? []).map((each) => each.trim()).filter(Boolean);
  // One past the limit is enough for that limit's own refusal.
  return parts.slice(0, most + 1);
}

function readChoice(text: string): WrittenChoice {
  const [, name, star, surcharge, lateStar, allergens] = CHOICE.exec(text) ?? [];
  if (!name || (!name.startsWith('"') && NEEDS_QUOTES.test(name.trim()))) throw notChoices(text);
  return {
    name: unquoted(name),
    surcharge: surcharge?.trim(),
    isDefault: Boolean(star ?? lateStar),
    allergens: allergens && unquoted(allergens),
  };
}

export function readChoicesCell(cell: string): WrittenSet[] {
  if (cell.split('"').length % 2 === 0) throw notChoices(cell);
  const plain = cell.replace(/[^\S\n]+/g, ' ');
  return split(plain, /(?:"[^"]*"|[^"|\n])+/g, MAX_SETS_ON_PRODUCT).map((text) => {
    const [, name, min, max = min, list, choices] = SET.exec(text) ?? [];
    if (!name) throw notChoices(text);
    return {
      name: unquoted(name),
      range: min ? { min: Number(min), max: Number(max) } : undefined,
      hasPriceColumns: list ? false : undefined,
      choices: choices
        ? split(choices, /(?:"[^"]*"|[^";])+/g, MAX_CHOICES_IN_SET).map(readChoice)
        : undefined,
    };
  });
}
