import { dropUnansweredRequests, giveHistoryCodes } from './history.ts';
import { upgradeOrders } from './orders.ts';
import { addPlainKeys } from './plain-keys.ts';

/** In the order in which they run. */
export const TO_FORMAT_2 = [addPlainKeys, upgradeOrders, giveHistoryCodes, dropUnansweredRequests];
