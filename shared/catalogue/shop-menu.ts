import type { Shop } from '../screens/shop.ts';
import { menuOf, type Catalogue } from './catalogue.ts';
import type { Menu } from './product.ts';

/** All that pricing needs: what a shop sells, with its tax and the zone of any schedules. */
export function menuIn(catalogue: Catalogue, { id = '', tax, timeZone }: Partial<Shop> = {}): Menu {
  const menu = menuOf(catalogue, id);
  const hasSchedules = menu.offers !== undefined || menu.groupHours !== undefined;
  return { ...menu, ...(tax && { tax }), ...(hasSchedules && timeZone && { timeZone }) };
}
