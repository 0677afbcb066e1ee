import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useUser } from '#client/data/session/session.ts';
import { loadWords } from '#client/data/words.ts';
import { inLanguage } from '#client/tickets/in-language.ts';
import { printTicket } from '#client/tickets/print-ticket.ts';
import type { TicketProps } from '#client/tickets/ticket.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Order, TicketKind } from '#shared/orders/order.ts';
import type { ClaimedTicket, TicketOf } from '#shared/orders/tickets.ts';
import { localesOf } from '#shared/screens/look.ts';
import type { Shop } from '#shared/screens/shop.ts';

const MENU_WAIT_MS = 3000;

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

  /** A ticket in the wrong language is better than none. */
  async function forCustomer(order: Order): Promise<Pick<TicketProps, 't' | 'order'>> {
    const { locale } = localesOf(shop, businessLanguage, order.currency.locale);
    const words = await loadWords(locale).catch(() => t);
    if (words.language === businessLanguage) return { t: words, order };
    const menu = await api('GET /api/shops/:shopId/menu', {
      shopId: shop.id,
      signal: AbortSignal.timeout(MENU_WAIT_MS),
    }).catch(() => undefined);
    return { t: words, order: inLanguage(order, menu, words.language) };
  }

  return async (kind, order, isReprint) => {
    const worded = kind === 'customer' ? await forCustomer(order) : { t, order };
    await printTicket({ ...worded, kind, shop, businessName, logo, isReprint });
  };
}
