// The phone's form and the server check the same things, so this file does not load Zod.

export const MAX_PHONE_LENGTH = 30;
export const MAX_EMAIL_LENGTH = 254;

// Keyboards and address books bring their own dashes, digits and invisible direction marks.
const PHONE_NUMBER =
  /^[\p{Nd}\p{Pd}\u200E\u200F\u202A\u202C\u202D\u2066\u2069\p{Zs}+＋()./]+?(?:(?:,|x|ext\.?) ?\d{1,6})?$/iu;

/** As people write one: `+49 (0)30 / 12 34-56`, `06.12.34.56.78` or `555-0123 ext. 4`. */
export function isPhoneNumber(text: string): boolean {
  if (text.length > MAX_PHONE_LENGTH || !PHONE_NUMBER.test(text)) return false;
  return (text.match(/\p{Nd}/gu) ?? []).length >= 4;
}

const EMAIL =
  /^(?!\.|.*\.[.@])[\w.!#$%&'*+/=?^`{|}~-]+@(?:[\p{L}\d][\p{L}\d-]*\.)+[\p{L}\d-]{2,}$/u;

/** One bare address, so that it can carry no name, second recipient or header. */
export const isEmail = (text: string): boolean =>
  text.length <= MAX_EMAIL_LENGTH && EMAIL.test(text);

/** Of products that are sold by the piece, in one order. */
export const MAX_PHONE_PIECES = 300;

/** After pickup. Then the customer's details, notes and status link are erased. */
export const KEPT_DAYS = 30;
