import { msg, type Message } from '#shared/core/message.ts';
import { isEmail, isPhoneNumber } from '#shared/phone-orders/contact.ts';
import { storedByShop } from '../stored.ts';

export interface Details {
  name: string;
  phone: string;
  email: string;
}

export type DetailFaults = Partial<Record<keyof Details, Message>>;

export const NO_DETAILS: Details = { name: '', phone: '', email: '' };

/** What has been typed, until its order is placed. */
export const detailsAt = storedByShop<Details>('details', ({ name, phone, email }) =>
  [name, phone, email].every((text) => typeof text === 'string'),
);

export const tidied = ({ name, phone, email }: Details, sendsMail: boolean): Details => ({
  name: name.trim(),
  phone: phone.trim(),
  email: sendsMail ? email.trim() : '',
});

export function faultsIn({ name, phone, email }: Details): DetailFaults {
  const faults: DetailFaults = {};
  if (!name) faults.name = msg('Enter a name, so that the counter can find your order.');
  if (phone && !isPhoneNumber(phone))
    faults.phone = msg('Check this phone number, or leave it out.');
  if (email && !isEmail(email)) faults.email = msg('Check this email address, or leave it out.');
  return faults;
}
