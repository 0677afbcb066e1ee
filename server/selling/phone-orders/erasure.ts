import type { Database } from '#server/platform/db/database.ts';
import { withLease } from '#server/platform/db/lease.ts';
import { WITH_CUSTOMER, type Orders } from '#server/selling/orders/service.ts';
import { FINISHED_STATUSES } from '#shared/orders/order.ts';
import { KEPT_DAYS } from '#shared/phone-orders/contact.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';

const KEPT_MS = KEPT_DAYS * DAY_MS;
export const ERASE_EVERY_MS = 5 * MINUTE_MS;
/** Every server hears of each write, so a backlog is worked off over several runs. */
const MOST_IN_A_RUN = 2000;
const TURN = { name: 'erase customers', lengthMs: 10_000 };

/** Sales read none of these. */
const PERSONAL = ['name', 'phone', 'email', 'locale', 'visitor', 'secret', 'lines.$[].note'];

/** Erases who placed each phone order whose pickup time, or end if that came first, is long past. */
export async function eraseCustomers(
  { database, orders: { model } }: { database: Database; orders: Orders },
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
  const findDue = (most: number): Promise<{ _id: string }[]> =>
    model.find(due, '_id').hint(WITH_CUSTOMER.index).limit(most).lean();
  if ((await findDue(1)).length === 0) return;

  await withLease(database.connection, TURN, async () => {
    const ids = (await findDue(MOST_IN_A_RUN)).map(({ _id }) => _id);
    const $unset = Object.fromEntries(PERSONAL.map((field) => [field, true]));
    await model.updateMany({ _id: { $in: ids } }, { $unset });
  });
}
