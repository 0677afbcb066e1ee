import { useEffect } from 'react';
import { explain } from '#client/data/http.ts';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import type { Order, TicketKind } from '#shared/orders/order.ts';
import type { TicketOf } from '#shared/orders/tickets.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useAutomaticPrinting } from './use-automatic-printing.ts';
import { claimTicket, usePrinter } from './use-printer.ts';

/** Prints the tickets that are due, and returns a way to print one on request. */
export function useTickets(
  shop: Shop,
  due: TicketOf[],
  isOnline: boolean,
): (order: Order, kind: TicketKind) => void {
  const show = useToast();
  const print = usePrinter(shop);
  const isStuck = useAutomaticPrinting({ shopId: shop.id, due, isOnline, print });
  useEffect(() => {
    if (!isStuck) return undefined;
    return show({ text: t('Tickets are waiting to print. Trying again…'), tone: 'waiting' });
  }, [isStuck, show]);

  async function request({ id: orderId, number }: Order, kind: TicketKind): Promise<void> {
    try {
      const { order, isFirst } = await claimTicket({ orderId, kind });
      await print(kind, order, !isFirst);
    } catch (error) {
      const reason = explain(error, t('Please try again.'));
      const text = t('The ticket for order {number} was not printed. {reason}', { number, reason });
      show({ text, tone: 'error' });
    }
  }
  return (order, kind) => void request(order, kind);
}
