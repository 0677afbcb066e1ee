import { msg } from '../../core/message.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { Unit } from '../product.ts';
import { quote, unreadable, vocabulary } from './words.ts';

const PER = /(?:\/|\b(?:per|pro|je|par|le|la|les|au|al|a|por|el)\b)\s*/i;
const LEADING_PER = new RegExp(`^${PER.source}`, 'i');
const LAST_WORD = /(?<!\p{L})\p{L}+\.?$/u;
const MAX_PRICE_LENGTH = 60;

export const withoutPer = (text: string): string => text.replace(LEADING_PER, '');

const meaningOf = vocabulary({
  each: `each ea 1 piece pieces pc pcs item unit pack packet portion slice jar bottle can tin box bag
    loaf cup stuck stk st stuks stuk packung glas pce unite pezzo pz unidad ud
    flasche dose scheibe paquet bouteille tranche boite unidades uds pieza racion botella lata`,
  kg: 'kg 1kg kgs kilo kilos kilogram kilograms kilogramm kilogramme kilogramo 1000g',
  '100g': '100g 100gr 100gram 100grams 100gramm 100grammes 100gramos hg etto',
  pack: 'dozen doz dz 1dozen halfdozen halfadozen dutzend douzaine dozijn docena dozzina pair',
  weight: 'weight byweight gewicht nachgewicht poids peso',
  lb: 'lb lbs 1lb pound',
  ounce: 'oz ounce',
});

export const unitNamed = (text: string): Unit | 'pack' | 'weight' | 'ounce' | undefined =>
  meaningOf(withoutPer(text));

const UNITS_IN_TEXT = [
  /(?:\/ ?|\b(?:per|pro|je|par|por|le|au|el) )(kg|kilo(?:gramm?)?|100 ?g|lb|stück)\b/i,
  // After a number it is the size of a pack, as in `Potatoes 2 kg`.
  /(?:\(|[^\d\s] )(kg|kilo|lb|each)(?:preis)?\)?$/i,
];

/** The unit that a name or a title gives its prices, as in `Gulasch je kg` or `Pies (each)`. */
export const unitIn = (text: string): string | undefined =>
  UNITS_IN_TEXT.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);

export const notByOunce = (text: string): Refusal =>
  unreadable(
    msg('A price cannot be per {unit}. Give it per kg, per 100 g, per lb or each.', {
      unit: quote(withoutPer(text)),
    }),
  );

/** `42,90 €/kg` is the amount `42,90 €` and the unit `kg`. */
export function splitUnit(price: string): { amount: string; per?: string } {
  if (price.length > MAX_PRICE_LENGTH) return { amount: price };
  const lastWord = LAST_WORD.exec(price);
  // `4 pound` may as well be money.
  const isUnit = lastWord && unitNamed(lastWord[0]) && !/^pound/i.test(lastWord[0]);
  const start = PER.exec(price) ?? (isUnit ? lastWord : null);
  const amount = price.slice(0, start?.index);
  return start && /\d/.test(amount) ? { amount, per: price.slice(start.index) } : { amount: price };
}
