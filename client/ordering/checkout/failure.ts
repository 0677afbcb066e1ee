import { msg, type Message } from '#shared/core/message.ts';
import { Refusal, refusalMessage, type RefusalCode } from '#shared/core/refusal.ts';

/** What these say by themselves makes sense to a customer. */
const TELLING: RefusalCode[] = [
  'needs-notice',
  'order-expired',
  'outside-hours',
  'price-changed',
  'product-not-found',
  'shop-closed',
  'sold-out',
];

/** From the code and not the server's words, so that it follows the customer's choice of language. */
export function whyNotPlaced(error: unknown): Message {
  const code = error instanceof Refusal ? error.code : 'internal';
  if (TELLING.includes(code)) return refusalMessage(code);
  return code === 'too-many-requests'
    ? msg('This kiosk cannot take more orders just now. Please order at the counter.')
    : msg('We couldn’t place your order. Your cart is still here, so please try again.');
}
