import {
  COUNTER,
  OWNER_AND_TOKEN,
  MANAGERS,
  SHOP_STAFF,
  BROWSERS,
  SCREENS,
  ANYONE,
  NO_BUSINESS,
  readBy,
  named,
} from './callers.ts';

const TOO_FREQUENT = 'Hundreds a day would bury all else.';

/** The part of `ROUTE_CASES` for screens, walls, shops and what staff put on them. */
export const FLEET_CASES = {
  'GET /screens': readBy(MANAGERS),
  'POST /screens': {
    who: MANAGERS,
    body: async (id) => ({ name: 'Door', shopId: await id('shopId') }),
    says: 'Added the screen “Door”.',
  },
  'PATCH /screens/:screenId': {
    who: MANAGERS,
    body: { name: 'Door' },
    says: 'Renamed the screen “Window” to “Door”.',
  },
  'DELETE /screens/:screenId': { who: MANAGERS, says: 'Removed the screen “Window”.' },
  'POST /screens/:screenId/link': { who: MANAGERS, says: 'Gave the screen “Window” a new link.' },
  'POST /screens/:screenId/actions': {
    who: MANAGERS,
    body: async (id) => ({ kind: 'change-feed', feedId: await id('spareFeedId') }),
    says: 'Set the screen “Window” to play “Spare”.',
  },
  'POST /shops/:shopId/actions': {
    who: MANAGERS,
    body: { kind: 'reload' },
    says: 'Reloaded every screen at Market Street.',
  },
  'GET /walls': readBy(MANAGERS),
  'POST /walls': {
    who: MANAGERS,
    body: async (id) => ({ name: 'Bar', columns: 1, rows: 1, screenIds: [await id('screenId')] }),
    says: 'Added the wall “Bar”.',
  },
  'GET /walls/:wallId': readBy(MANAGERS),
  'PATCH /walls/:wallId': {
    who: MANAGERS,
    body: { name: 'Bar' },
    says: 'Renamed the wall “Counter” to “Bar”.',
  },
  'DELETE /walls/:wallId': { who: MANAGERS, says: 'Removed the wall “Counter”.' },
  'POST /test-patterns': {
    who: MANAGERS,
    body: async (id) => ({ screenIds: [await id('screenId')] }),
    silent: 'It changes no setting, and ends by itself.',
  },
  'DELETE /test-patterns/:patternId': {
    who: MANAGERS,
    isUsedUp: true,
    silent: 'It changes no setting.',
  },
  'POST /pairings': { who: ANYONE, silent: NO_BUSINESS },
  // It says only whether the token that was sent, if any, has been paired.
  'GET /pairings/current': readBy([...BROWSERS, ...SCREENS]),
  'GET /pairings/remembered': readBy(ANYONE),

  'GET /shops': readBy([...SHOP_STAFF, 'elsewhere']),
  'POST /shops': { who: OWNER_AND_TOKEN, ...named('Quay'), says: 'Added the shop “Quay”.' },
  'PATCH /shops/:shopId': {
    who: OWNER_AND_TOKEN,
    params: { shopId: 'emptyShopId' },
    body: { name: 'Stall' },
    says: 'Renamed the shop “Pop-up” to “Stall”.',
  },
  'PATCH /shops/:shopId/phone-pause': {
    who: COUNTER,
    params: { shopId: 'phoneShopId' },
    body: { isPaused: true },
    says: 'Paused phone orders at Market Street.',
  },
  'PATCH /shops/:shopId/closed-dates': {
    who: OWNER_AND_TOKEN,
    params: { shopId: 'phoneShopId' },
    body: { add: ['2999-12-25'] },
    says: 'Changed the closed dates of phone orders at Market Street.',
  },
  'GET /ordering-address': readBy(MANAGERS),
  'DELETE /shops/:shopId': {
    who: OWNER_AND_TOKEN,
    params: { shopId: 'emptyShopId' },
    says: 'Removed the shop “Pop-up”.',
  },
  'GET /takeovers': readBy(MANAGERS),
  'POST /takeovers': {
    who: MANAGERS,
    body: async (id) => ({ title: 'Flood', shopIds: [await id('shopId')] }),
    says: 'Showed the urgent message “Flood”.',
  },
  'DELETE /takeovers/:takeoverId': { who: MANAGERS, says: 'Ended the urgent message “Closed”.' },
  'GET /messages': readBy([...SHOP_STAFF, 'elsewhere']),
  'POST /messages': {
    who: SHOP_STAFF,
    body: async (id) => ({ text: 'Running late', shopIds: [await id('shopId')] }),
    says: 'Showed the message “Running late”.',
  },
  'DELETE /messages/:messageId': { who: SHOP_STAFF, says: 'Ended the message “Back soon”.' },
  'GET /shops/:shopId/calls': readBy(SHOP_STAFF),
  'POST /shops/:shopId/calls': { who: SHOP_STAFF, body: {}, silent: TOO_FREQUENT },
  'DELETE /shops/:shopId/calls/:callId': { who: SHOP_STAFF, isUsedUp: true, silent: TOO_FREQUENT },
  'POST /shops/:shopId/calls/restart': {
    who: SHOP_STAFF,
    body: { next: 'A1' },
    says: 'Started the numbers at Market Street again from A1.',
  },
  'GET /shops/:shopId/call-screens': readBy(SHOP_STAFF),
  'PATCH /shops/:shopId/call-screens/:screenId': {
    who: MANAGERS,
    body: { mode: 'off' },
    says: 'Set the screen “Window” to show no calls.',
  },
};
