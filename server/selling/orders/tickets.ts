import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type Member } from '#shared/identity/permissions.ts';
import type { ClaimedTicket, TicketOf } from '#shared/orders/tickets.ts';
import { toOrder, type OrderModel, type OrderRecord } from './model.ts';

type Claim = TicketOf & { key: string };
type Reach = Pick<OrderRecord, 'businessId'> & Partial<Pick<OrderRecord, 'shopId' | 'screenId'>>;

/** A ticket goes to the first key that asks for it, and to that key again if its reply was lost. */
export interface Tickets {
  claimTicket: (member: Member, claim: Claim) => Promise<ClaimedTicket>;
  /** A kiosk knows only the orders that it took. */
  claimAtKiosk: (
    kiosk: { _id: string; businessId: string },
    claim: Claim,
  ) => Promise<ClaimedTicket>;
}

export function createTickets(model: OrderModel): Tickets {
  async function take(reach: Reach, { orderId: _id, kind, key }: Claim): Promise<ClaimedTicket> {
    // Sales do not count tickets, so the order's summary stays true.
    await model.updateOne(
      { _id, ...reach, printed: { $ne: kind } },
      { $push: { printed: kind }, $set: { [`printKeys.${kind}`]: key } },
    );
    const { shopId: _shopId, ...known } = reach;
    const order = await model.findOne({ _id, ...known }).lean();
    if (!order) throw new Refusal('order-not-found');
    return { order: toOrder(order), isFirst: order.printKeys?.[kind] === key };
  }

  return {
    async claimTicket(member, claim) {
      const { businessId, shopId } = member;
      const ticket = await take({ businessId, ...(shopId && { shopId }) }, claim);
      requireShopWithin(member, ticket.order.shopId);
      return ticket;
    },
    claimAtKiosk: ({ _id: screenId, businessId }, claim) => take({ businessId, screenId }, claim),
  };
}
