import { msg, type Message } from '../../core/message.ts';
import type { Channel } from '../../orders/order.ts';
import { POSTER_ID } from '../../phone-orders/links.ts';
import type { CodeSales } from './sales.ts';

export const CHANNEL_NAMES: Record<Channel, Message> = {
  kiosk: msg('ordered by|Kiosk'),
  phone: msg('ordered by|Phone'),
};

/** For a code that has no title. */
export const codeName = ({ id }: CodeSales): Message =>
  id === POSTER_ID ? msg('Poster') : msg('Advert');
