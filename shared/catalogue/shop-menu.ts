import { menuOf, type Catalogue } from './catalogue.ts';
import { withoutEndedOffers } from './fit-offers.ts';
import type { Menu } from './product.ts';
import type { Tax } from './tax.ts';

interface Seller {
  id?: string;
  tax?: Tax | null;
  timeZone?: string;
}

/**
 * All that pricing needs: what a shop sells, with its tax and the zone of any schedules. Offers that
 * have ended by `now` are left out.
 */
export function menuIn(
  catalogue: Catalogue,
  { id = '', tax, timeZone }: Seller = {},
  now?: number,
): Menu {
  const whole = menuOf(catalogue, id);
  const menu = now === undefined ? whole : withoutEndedOffers(whole, now);
  const hasSchedules = menu.offers !== undefined || menu.groupHours !== undefined;
  return { ...menu, ...(tax && { tax }), ...(hasSchedules && timeZone && { timeZone }) };
}
