import { renameAlertEmails } from './alerts.ts';
import { linkBoardsToGroups, splitCatalogues } from './catalogues.ts';
import { addFeedNameKeys, separateDerivedData } from './feeds.ts';
import { dropUnansweredRequests, giveHistoryCodes } from './history.ts';
import { upgradeOrders } from './orders.ts';
import { addPlainKeys } from './plain-keys.ts';
import { addShopsToPlayDays } from './play-days.ts';

/** In the order in which they run. */
export const TO_FORMAT_2 = [
  addPlainKeys,
  upgradeOrders,
  giveHistoryCodes,
  dropUnansweredRequests,
  addShopsToPlayDays,
  splitCatalogues,
  linkBoardsToGroups,
  separateDerivedData,
  addFeedNameKeys,
  renameAlertEmails,
];
