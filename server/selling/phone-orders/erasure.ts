import { WITH_CUSTOMER, type Orders } from '#server/selling/orders/service.ts';
import { FINISHED_STATUSES } from '#shared/orders/order.ts';
import { KEPT_DAYS } from '#shared/phone-orders/contact.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

const KEPT_MS = KEPT_DAYS * DAY_MS;
/** Often, since a restored backup may have months of customers to erase. */
export const ERASE_EVERY_MS = 10_000;
/** Every server hears of each write, so a backlog is worked off over several runs. */
const MOST_IN_A_RUN = 2000;

/** Sales read none of these. */
const PERSONAL = ['name', 'phone', 'email', 'locale', 'visitor', 'secret', 'lines.$[].note'];

/** Erases who placed each phone order whose pickup time, or end if that came first, is long past. */
export async function eraseCustomers(
  { orders: { model } }: { orders: Orders },
  now = Date.now(),
): Promise<void> {
  const longAgo = new Date(now - KEPT_MS);
  const due = {
    ...WITH_CUSTOMER.filter,
    placedAt: { $lte: longAgo },
    $or: [
      { pickupAt: { $not: { $gt: longAgo } } },
      { status: { $in: FINISHED_STATUSES }, movedAt: { $lte: longAgo } },
    ],
  };
  const found = await model.find(due, '_id').hint(WITH_CUSTOMER.index).limit(MOST_IN_A_RUN).lean();
  if (found.length === 0) return;
  const $unset = Object.fromEntries(PERSONAL.map((field) => [field, true]));
  await model.updateMany({ _id: { $in: found.map(({ _id }) => _id) } }, { $unset });
}
