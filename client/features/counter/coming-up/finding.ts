import { fold } from '#shared/core/search.ts';
import type { Order } from '#shared/orders/order.ts';

/** Fewer would be in half of all phone numbers. */
const MIN_PHONE_DIGITS = 4;

/** A phone number's leading zero is missing when it is written with its country. */
const digitsOf = (text: string): string => text.replace(/\D/g, '').replace(/^0+/, '');

/** By any parts of its name, by its number, or by a part of its phone number. */
export function isFoundBy(search: string, { name = '', number, phone = '' }: Order): boolean {
  const digits = /\p{L}/u.test(search) ? '' : digitsOf(search);
  if (digits === '') {
    const words = fold(search).split(/\s+/);
    return words.every((word) => fold(name).includes(word));
  }
  const isLongEnough = search.trim().length >= MIN_PHONE_DIGITS;
  return digits === String(number) || (isLongEnough && digitsOf(phone).includes(digits));
}
