import { menuOf, type Catalogue } from './catalogue.ts';
import type { Menu } from './product.ts';
import type { Tax } from './tax.ts';

interface Seller {
  id?: string;
  tax?: Tax | null;
  timeZone?: string;
}

/** All that pricing needs: what a shop sells, with its tax and the zone of any schedules. */
export function menuIn(catalogue: Catalogue, { id = '', tax, timeZone }: Seller = {}): Menu {
  const menu = menuOf(catalogue, id);
  const hasSchedules = menu.offers !== undefined || menu.groupHours !== undefined;
  return { ...menu, ...(tax && { tax }), ...(hasSchedules && timeZone && { timeZone }) };
}
