// Who may call each route, and what the history then says. It is written out, and never computed
// from the permission table, so that a change to either has to be made twice.
import { WHOLE } from '#shared/core/rectangle.ts';
import { fileForm, fixtureForm } from '../client.ts';
import { pieceAt, TUS } from '../tus.ts';
import { ACCOUNT_CASES } from './account-routes.ts';
import {
  OWNER,
  MANAGERS,
  EDITORS,
  CONTENT_STAFF,
  SHOP_STAFF,
  COUNTER,
  ANYONE,
  readBy,
  named,
} from './callers.ts';
import { CHOICE_CASES } from './choice-routes.ts';
import { CUSTOMER_CASES } from './customer-routes.ts';
import { FLEET_CASES } from './fleet-routes.ts';
import { OFFER_CASES } from './offer-routes.ts';

const DAYS = '?from=2026-01-01&to=2026-01-02';

const TUS_STEP = { who: CONTENT_STAFF, headers: TUS, silent: 'An upload changes no screen.' };

const report = (who, query) => ({
  who,
  query: async (id) => `${query}&shopId=${await id('shopId')}`,
});

let price = 500;
const priceList = () => fileForm(`Name,Group,Price\nScotch egg ${price},Eggs,2.00\n`, 'prices.csv');

/**
 * - `who` are served, and everyone else must be refused.
 *   Naming `siteEditor` or `manager` speaks for their twin too, as `trial` says.
 * - `params` names the world's id to use for a part of the path.
 * - `isOwn`: the request has no id in it, so another business may send it about itself.
 * - `isRationed`: its rate limit is lower than the number of callers.
 * - `isUsedUp`: each caller needs a thing of their own, as they do wherever a row has `says`.
 * - `answer` is the refusal of a request that is let in, but that is made to fail here.
 * - A route that is not a GET has `says`, or in `silent` the reason why not.
 */
export const ROUTE_CASES = {
  'GET /display': readBy(ANYONE, { answer: 'business-name-required' }),
  'GET /display/:businessName': readBy(ANYONE),
  'GET /feeds': readBy(CONTENT_STAFF),
  'GET /feeds/:feedId': readBy(CONTENT_STAFF),
  'POST /feeds': { who: EDITORS, ...named('Window'), says: 'Added the feed “Window”.' },
  'PATCH /feeds/:feedId': {
    who: CONTENT_STAFF,
    params: { feedId: 'spareFeedId' },
    body: { name: 'Door' },
    says: 'Renamed the feed “Spare” to “Door”.',
  },
  'DELETE /feeds/:feedId': {
    who: EDITORS,
    params: { feedId: 'spareFeedId' },
    says: 'Removed the feed “Spare”.',
  },
  'POST /feeds/:feedId/items': {
    who: CONTENT_STAFF,
    body: async (id) => ({ content: await id('announcement') }),
    says: 'Added “Fresh today” to “Main feed”.',
  },
  'PATCH /feeds/:feedId/items/:itemId': {
    who: CONTENT_STAFF,
    body: { status: 'paused' },
    says: 'Paused “Fresh today” in “Main feed”.',
  },
  'POST /feeds/:feedId/items/:itemId/move': {
    who: CONTENT_STAFF,
    body: async (id) => ({ beforeId: await id('firstItemId') }),
    says: 'Moved “Fresh today” to place 1 in “Main feed”.',
  },
  'POST /feeds/:feedId/items/:itemId/copy': {
    who: CONTENT_STAFF,
    body: async (id) => ({ feedId: await id('spareFeedId') }),
    says: 'Added “Fresh today” to “Spare”.',
  },
  'DELETE /feeds/:feedId/items/:itemId': {
    who: CONTENT_STAFF,
    says: 'Removed “Fresh today” from “Main feed”.',
  },
  'POST /media': {
    who: CONTENT_STAFF,
    body: () => fixtureForm('plain.jpg'),
    silent: 'An upload shows nowhere until an item or a product uses it.',
  },
  'POST /uploads': { ...TUS_STEP, headers: { ...TUS, 'Upload-Length': '9' } },
  'HEAD /uploads/:uploadId': TUS_STEP,
  'PATCH /uploads/:uploadId': { ...TUS_STEP, headers: pieceAt(0), body: '' },
  'DELETE /uploads/:uploadId': { ...TUS_STEP, isUsedUp: true },
  'POST /uploads/:uploadId/finish': { ...TUS_STEP, answer: 'wrong-offset' },
  'POST /web-pages/check': {
    who: CONTENT_STAFF,
    body: () => ({ url: 'http://localhost/' }),
    silent: 'It only looks.',
  },
  'GET /storage': readBy(CONTENT_STAFF),
  'GET /media/:mediaId': readBy(CONTENT_STAFF),
  'GET /media': readBy(CONTENT_STAFF),
  // These files and sources are the owner's. What limited staff add is theirs, as their own tests show.
  'DELETE /media/:mediaId': { who: EDITORS, says: 'Removed “plain.jpg” from the library.' },
  'DELETE /media': {
    who: EDITORS,
    isOwn: true,
    query: async (id) => `?ids=${await id('mediaId')},${await id('mediaId')}`,
    says: 'Removed 2 files from the library.',
  },
  'GET /media/:mediaId/colors': readBy(OWNER),
  'GET /brand': readBy(CONTENT_STAFF),

  'GET /sources': readBy(CONTENT_STAFF),
  'POST /sources': {
    who: CONTENT_STAFF,
    isOwn: true,
    body: async (id) => ({ kind: 'news', url: await id('newsAddress') }),
    says: /^Connected the calendar or news feed “Town news \d+”\.$/,
  },
  'GET /sources/:sourceId': readBy(EDITORS),
  'PATCH /sources/:sourceId': {
    who: EDITORS,
    body: { name: 'Local' },
    says: 'Renamed the calendar or news feed “Town news” to “Local”.',
  },
  'POST /sources/:sourceId/read': {
    who: EDITORS,
    silent: 'It does what is soon done anyway.',
  },
  'DELETE /sources/:sourceId': {
    who: EDITORS,
    says: 'Removed the calendar or news feed “Town news”.',
  },

  'GET /layouts': readBy(CONTENT_STAFF),
  'GET /layouts/:layoutId': readBy(EDITORS),
  'POST /layouts': {
    who: EDITORS,
    body: async (id) => ({ name: 'Lobby', zones: [{ ...WHOLE, feedId: await id('feedId') }] }),
    says: 'Added the layout “Lobby”.',
  },
  'PATCH /layouts/:layoutId': {
    who: EDITORS,
    body: { strip: { hasClock: true } },
    says: 'Changed the layout “Lobby”.',
  },
  'DELETE /layouts/:layoutId': { who: EDITORS, says: 'Removed the layout “Lobby”.' },

  'GET /plays': report(MANAGERS, DAYS),
  'GET /plays/daily-totals.csv': report(MANAGERS, DAYS),
  'GET /plays/every-play.csv': report(MANAGERS, DAYS),

  'GET /products': readBy(CONTENT_STAFF),
  'POST /products': {
    who: EDITORS,
    body: { name: 'Ribeye', group: 'Beef', unit: 'kg', priceCents: 3200 },
    says: 'Added “Ribeye” at $32.00 per kg.',
  },
  'PATCH /products/:productId': {
    who: EDITORS,
    body: { priceCents: 375 },
    says: 'Changed the price of “Pork pie” from $3.50 to $3.75.',
  },
  'DELETE /products/:productId': { who: EDITORS, says: 'Removed “Pork pie” from the catalogue.' },
  'POST /products/:productId/sold-out': {
    who: EDITORS,
    body: { soldOut: true },
    says: 'Marked “Pork pie” sold out in every shop.',
  },
  'POST /products/:productId/move': {
    who: EDITORS,
    body: async (id) => ({ beforeId: await id('firstPieId') }),
    says: 'Changed the order of the products.',
  },
  'POST /catalogue/group-hours': {
    who: EDITORS,
    body: async (id) => ({
      group: await id('group'),
      hours: { scheduledTime: '00:00', weekdays: [6, 7] },
    }),
    says: /^Set the hours of the group “Group \d+”: Weekends all day\.$/,
  },
  'POST /catalogue/rename-group': {
    who: EDITORS,
    async body(id) {
      const from = await id('group');
      return { from, to: `New ${from}` };
    },
    says: /^Renamed the group “Group \d+” to “New Group \d+”\.$/,
  },
  'POST /catalogue/order-groups': {
    who: EDITORS,
    isOwn: true,
    body: async (id) => ({ groups: [await id('group')] }),
    says: 'Changed the order of the groups.',
  },
  'GET /catalogue': readBy(CONTENT_STAFF),
  'PATCH /catalogue': {
    who: EDITORS,
    isOwn: true,
    body: async (id) => ({ groups: [await id('group')] }),
    says: 'Changed the order of the groups.',
  },
  'GET /shops/:shopId/menu': readBy(SHOP_STAFF),
  'PATCH /shops/:shopId/products/:productId': {
    who: [...EDITORS, 'siteEditor'],
    body: { priceCents: 400 },
    says: 'Changed the price of “Pork pie” at Market Street from $3.50 to $4.00.',
  },
  'POST /shops/:shopId/products/:productId/sold-out': {
    who: SHOP_STAFF,
    body: { soldOut: true },
    says: 'Marked “Pork pie” sold out at Market Street.',
  },
  'GET /products.csv': readBy(EDITORS),
  'POST /price-list/preview': { who: EDITORS, body: priceList, silent: 'It changes nothing.' },
  'POST /price-list/import': {
    who: EDITORS,
    async query(_id, asker) {
      price += 1;
      return `?token=${(await asker.ok('POST', '/api/price-list/preview', priceList())).token}`;
    },
    body: priceList,
    says: 'Imported a price list.',
  },

  'POST /orders': {
    who: ['kiosk'],
    body: async (id) => ({ lines: [{ productId: await id('productId'), quantity: 1 }] }),
    silent: 'An order is its own record.',
  },
  'GET /orders/lookup': { who: ['kiosk'], query: '?key=unused' },
  'GET /orders': { who: COUNTER, query: async (id) => `?shopId=${await id('shopId')}` },
  'GET /shops/:shopId/coming-up': { who: COUNTER },
  'GET /shops/:shopId/coming-up/orders': { who: COUNTER, query: '?date=2030-12-24' },
  'POST /shops/:shopId/seen-cancellations': {
    who: COUNTER,
    body: async (id) => ({ orderIds: [await id('orderId')] }),
    silent: 'It only clears a notice.',
  },
  'PATCH /orders/:orderId': {
    who: COUNTER,
    body: { from: 'new', status: 'cancelled' },
    says: /^Cancelled order \d+ \(\$3\.50\) at Market Street\.$/,
  },
  'PATCH /orders/:orderId/lines/:lineId': {
    who: COUNTER,
    params: { orderId: 'weighedOrderId' },
    body: { weighed: 640 },
    says: /^Weighed “Pork pie” in order \d+ at Market Street: 640 g\. The total is \$12\.80\.$/,
  },
  'POST /orders/:orderId/tickets': {
    who: COUNTER,
    body: { kind: 'counter' },
    silent: 'The order records its tickets.',
  },
  'POST /orders/:orderId/kiosk-ticket': { who: ['kiosk'], silent: 'The order records it.' },
  'GET /sales': report(MANAGERS, '?period=week'),
  'GET /sales/days.csv': report(MANAGERS, '?period=week'),
  'GET /sales/hours.csv': report(MANAGERS, '?period=week'),
  'GET /sales/products.csv': report(MANAGERS, '?period=week'),
  'GET /sales/pairs.csv': report(MANAGERS, '?period=week'),
  'GET /sales/adverts.csv': report(MANAGERS, '?period=week'),
  'GET /sales/taxes.csv': report(MANAGERS, '?period=week'),
  'GET /sales/offers.csv': report(MANAGERS, '?period=week'),
  'GET /sales/choices.csv': report(MANAGERS, '?period=week'),
  'GET /sales/channels.csv': report(MANAGERS, '?period=week'),
  'GET /sales/codes.csv': report(MANAGERS, '?period=week'),

  ...FLEET_CASES,
  ...CHOICE_CASES,
  ...CUSTOMER_CASES,
  ...OFFER_CASES,
  ...ACCOUNT_CASES,
};
