// Prices as people write them. Digits are moved as text, so nothing is ever rounded.
import { currenciesWith, isMinorSign, isSignOf } from '../core/currency-signs.ts';
import { msg, type Message } from '../core/message.ts';
import { minorDigits, type Currency } from '../core/money.ts';
import { MAX_PRICE_CENTS } from './limits.ts';

export type PriceReading =
  { cents: number; error?: undefined } | { cents?: undefined; error: Message };

export type DecimalMark = '.' | ',';

const MAX_LENGTH = 40;
const SIGNS_AND_NUMBER = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’\s]*\d)?)(\D*)$/u;
const NEGATIVE = /^\D*[-−–(]\D*\d|\d\s*[-−]$/;
/** As in `12,–`. */
const NO_CENTS = /^[.,][-–—]*/;
const THOUSANDS = /^[1-9]\d{0,2}([.,'’ ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;
const THOUSAND_OR_FRACTION = /^[1-9]\d{0,2}[.,]\d{3}$/;

// A price list asks for each of its prices, and formatting a number is slow.
let last: { locale: string; mark: DecimalMark } | undefined;

export function decimalMarkOf({ locale }: Currency): DecimalMark {
  if (last?.locale !== locale)
    last = { locale, mark: (0.5).toLocaleString(locale).includes(',') ? ',' : '.' };
  return last.mark;
}

/** For an input field: `1234,50`, with no sign and no grouping. `parsePrice` reads it back. */
export function priceText(cents: number, currency: Currency): string {
  const [decimals, mark] = [minorDigits(currency), decimalMarkOf(currency)];
  if (decimals === 0) return String(cents);
  const digits = String(cents).padStart(decimals + 1, '0');
  return digits.slice(0, -decimals) + mark + digits.slice(-decimals);
}

/** The number in a price, and whatever stands before and after it. */
export function splitPrice(text: string): { number: string; signs: string[] } | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const plain = text.replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
  const [, before = '', number, after = ''] =
    SIGNS_AND_NUMBER.exec(plain.replace(/\p{Cf}/gu, '').trim()) ?? [];
  const signs = [before, after.replace(NO_CENTS, '')].map((sign) => sign.trim()).filter(Boolean);
  return number === undefined ? undefined : { number: number.replace(/\s/g, ' '), signs };
}

function splitDigits(number: string, mark?: DecimalMark): [string, string] | undefined {
  const isWhole = THOUSANDS.test(number) && !(mark && number.split(mark).length === 2);
  if (isWhole || /^\d+$/.test(number)) return [number.replace(/\D/g, ''), ''];

  const [, whole = '', used = '', fraction] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  const isWellFormed = /^\d*$/.test(whole) || (THOUSANDS.test(whole) && !whole.includes(used));
  return fraction && isWellFormed ? [whole.replace(/\D/g, ''), fraction] : undefined;
}

/**
 * A price in minor units, or why it cannot be read. Either decimal mark is understood. `knownMark`
 * is the one that the writer uses elsewhere, which settles a number such as `1,250`.
 */
export function parsePrice(
  written: string,
  currency: Currency,
  knownMark?: DecimalMark,
): PriceReading {
  const text = written.trim();
  const [decimals, mark] = [minorDigits(currency), decimalMarkOf(currency)];
  const price = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  const { code } = currency;
  const example = priceText(decimals === 0 ? 450 : 45 * 10 ** (decimals - 1), currency);
  const notAPrice = {
    error: msg('“{price}” is not a price. Write it like {example}.', { price, example }),
  };

  if (text === '') return { error: msg('Please give a price.') };
  const parts = splitPrice(text);
  if (!parts) return notAPrice;
  if (NEGATIVE.test(text))
    return { error: msg('“{price}” is negative. A price must be 0 or more.', { price }) };

  const { number, signs } = parts;
  const minorSign = signs.find((sign) => isMinorSign(sign, currency));
  if (minorSign && signs.length === 1) {
    return /^\d{1,3}$/.test(number) ? { cents: Number(number) } : notAPrice;
  }
  // With both signs, as in `£1.20p`, the second adds nothing.
  if (minorSign && !/[.,]\d\d$/.test(number)) return notAPrice;
  const foreign = signs.find((sign) => sign !== minorSign && !isSignOf(sign, currency));
  if (foreign !== undefined) {
    if (currenciesWith(foreign).length === 0) return notAPrice;
    return {
      error: msg('“{price}” is in {foreign}, but your prices are in {code}.', {
        price,
        foreign,
        code,
      }),
    };
  }

  const isOwnNotation = decimals === 3 && number.includes(mark);
  const settledMark = knownMark ?? (isOwnNotation ? mark : undefined);
  if (THOUSAND_OR_FRACTION.test(number) && decimals > 0 && !settledMark) {
    const large = number.replace(/\D/, '');
    const small = number.replace(/\D/, mark).slice(0, number.length - 3 + decimals);
    return {
      error: msg('“{price}” can be read in two ways. Write {large} or {small}.', {
        price,
        large,
        small,
      }),
    };
  }

  const digits = splitDigits(number, settledMark);
  if (!digits) return notAPrice;
  const [whole, fraction] = digits;
  if (/[1-9]/.test(fraction.slice(decimals))) {
    return {
      error: msg(
        '“{price}” has too many decimals: {code} has {decimals, plural, =0 {none} other {#}}.',
        { price, code, decimals },
      ),
    };
  }
  const cents = Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  return cents > MAX_PRICE_CENTS
    ? { error: msg('“{price}” is too high a price.', { price }) }
    : { cents };
}
