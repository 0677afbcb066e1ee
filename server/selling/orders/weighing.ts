import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { note } from '#server/platform/db/transaction.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type Member } from '#shared/identity/permissions.ts';
import { alreadyMessage } from '#shared/orders/order-rules.ts';
import type { Weighing } from '#shared/orders/order-schemas.ts';
import type { Order, OrderLine } from '#shared/orders/order.ts';
import { isWeighed, weighedRange } from '#shared/orders/pricing.ts';
import { withWeight } from '#shared/orders/weigh.ts';
import { inHistory } from './history.ts';
import { toOrder, type OrderModel, type OrderRecord } from './model.ts';

type LineAddress = Record<'orderId' | 'lineId', string>;

/** The weight that a line has already changes nothing, so a resend is harmless. */
export type WeighLine = (member: Member, line: LineAddress, weighing: Weighing) => Promise<Order>;

function requirePossible(line: OrderLine, weighed: number | null): void {
  const { name, unit } = line;
  if (!isWeighed(unit))
    throw new Refusal('invalid-input', msg('{name} is not sold by weight.', { name }));
  const { min, max } = weighedRange(line);
  if (weighed === null || (weighed >= min && weighed <= max)) return;
  const values = { name, min, max };
  throw new Refusal(
    'invalid-input',
    unit === 'lb'
      ? msg('{name} can weigh {min} to {max} hundredths of a pound.', values)
      : msg('{name} can weigh {min} to {max} grams.', values),
  );
}

export function createWeighing(model: OrderModel, shops: Shops, database: Database): WeighLine {
  async function noteWeight(order: OrderRecord, line: OrderLine, to: number | null): Promise<void> {
    const params = { ...(await inHistory(shops, order)), product: line.name, unit: line.unit };
    const from = line.weighed;
    if (from && to) note('weight-corrected', { ...params, from, to });
    else if (from) note('weight-cleared', { ...params, from });
    else if (to) note('line-weighed', { ...params, to });
  }

  // Any other write to the order meanwhile runs this again, so a colleague's weight is never lost.
  return (member, { orderId: _id, lineId }, { weighed, from }) =>
    database.transact(async () => {
      const order = await model.findOne({ _id, businessId: member.businessId }).lean();
      if (!order) throw new Refusal('order-not-found');
      requireShopWithin(member, order.shopId);
      const line = order.lines.find(({ id }) => id === lineId);
      if (!line) throw new Refusal('line-not-found');
      requirePossible(line, weighed);

      const present = line.weighed ?? null;
      if (present === weighed) return toOrder(order);
      if (order.status === 'cancelled') throw new Refusal('order-moved', alreadyMessage(order));
      if (from !== undefined && from !== present) throw new Refusal('weight-changed');

      const changed = withWeight<OrderRecord>(order, lineId, weighed);
      const { lines, totalCents, taxCents, taxes, isEstimate } = changed;
      await model.updateOne(
        { _id },
        {
          $set: { lines, totalCents, taxCents, isEstimate, ...(taxes && { taxes }) },
          $inc: { weighings: 1 },
          $unset: { isSummarised: true },
        },
      );
      await noteWeight(changed, line, weighed);
      return toOrder(changed);
    }, `order:${_id}`);
}
