import type { Unit } from '../product.ts';
import { quote, unreadable, vocabulary } from './words.ts';

const PER = /(?:\/|\b(?:per|pro|je|par|le|la|les|au|al|a|por)\b)\s*/i;
const LEADING_PER = new RegExp(`^${PER.source}`, 'i');
const LAST_WORD = /(?<!\p{L})\p{L}+\.?$/u;
const MAX_PRICE_LENGTH = 60;

export const unitNamed = vocabulary({
  each: `each ea 1 piece pieces pc pcs item unit pack packet portion slice jar bottle can tin box bag
    loaf cup stuck stk st stuks stuk packung glas pce unite pezzo pz unidad ud`,
  kg: 'kg 1kg kgs kilo kilos kilogram kilograms kilogramm kilogramme 1000g',
  '100g': '100g 100gr 100gram 100grams 100gramm hg etto',
  imperial: 'lb lbs 1lb pound oz ounce',
});

export function readUnit(text: string): Unit {
  const unit = unitNamed(text.replace(LEADING_PER, ''));
  if (unit !== undefined && unit !== 'imperial') return unit;
  const per = quote(text.replace(LEADING_PER, ''));
  throw unreadable(`A price cannot be per ${per}. Give it per kg, per 100 g or each.`);
}

/** `42,90 €/kg` is the amount `42,90 €` and the unit `kg`. */
export function splitUnit(price: string): { amount: string; per?: string } {
  if (price.length > MAX_PRICE_LENGTH) return { amount: price };
  const lastWord = LAST_WORD.exec(price);
  const start = PER.exec(price) ?? (lastWord && unitNamed(lastWord[0]) ? lastWord : null);
  const amount = price.slice(0, start?.index);
  return start && /\d/.test(amount) ? { amount, per: price.slice(start.index) } : { amount: price };
}
