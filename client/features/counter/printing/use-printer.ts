import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useUser } from '#client/data/session/session.ts';
import { loadWords } from '#client/data/words.ts';
import { printTicket } from '#client/tickets/print-ticket.ts';
import { t } from '#client/ui/language/t.ts';
import type { Order, TicketKind } from '#shared/orders/order.ts';
import type { ClaimedTicket, TicketOf } from '#shared/orders/tickets.ts';
import { localesOf } from '#shared/screens/look.ts';
import type { Shop } from '#shared/screens/shop.ts';

export type Print = (kind: TicketKind, order: Order, isReprint: boolean) => Promise<void>;

export const claimTicket = ({ orderId, kind }: TicketOf, key?: string): Promise<ClaimedTicket> =>
  api('POST /api/orders/:orderId/tickets', {
    orderId,
    body: { kind },
    headers: key ? { 'Idempotency-Key': key } : undefined,
  });

/** The customer's ticket is in the shop's language, and the counter's in its person's. */
export function usePrinter(shop: Shop): Print {
  const { businessName, businessLanguage } = useUser();
  const logo = useTopic('brand').snapshot?.look?.logo;

  return async (kind, order, isReprint) => {
    const { locale } = localesOf(shop, businessLanguage, order.currency.locale);
    // A ticket in the wrong language is better than none.
    const words = kind === 'customer' ? await loadWords(locale).catch(() => t) : t;
    await printTicket({ t: words, kind, order, shop, businessName, logo, isReprint });
  };
}
