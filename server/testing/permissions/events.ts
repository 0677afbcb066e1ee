// Who may send each socket event, written out as for the routes.
import { randomUUID } from 'node:crypto';
import { reportOn } from '../screens.ts';
import { PEOPLE as STAFF } from './callers.ts';

const SCREENS = ['kiosk', 'display', 'pickup'];
const PEOPLE = [...STAFF, 'stranger'];
const EDITORS = ['owner', 'editor', 'siteEditor', 'manager'];
const ANYONE = [...PEOPLE, ...SCREENS, 'token', 'visitor', 'onlooker'];
const inShop = async (id) => ({ shopId: await id('shopId') });
const onPhones = async (id) => ({ shopId: await id('phoneShopId'), date: '2026-01-01' });

/** `admits` may connect. An `onlooker` is a display that has only the business's name. */
export const NAMESPACE_CASES = {
  editors: {
    admits: PEOPLE,
    events: {
      'apply-operation': {
        who: EDITORS,
        body: async (id) => ({
          feedId: await id('feedId'),
          operation: { id: randomUUID(), kind: 'remove', itemId: await id('itemId') },
        }),
        says: 'Removed “Fresh today” from “Main feed”.',
      },
      'follow-catalogue': { who: EDITORS },
      'follow-business': { who: STAFF },
      'follow-menu': { who: [...EDITORS, 'counter'], body: inShop },
      unfollow: { who: PEOPLE, body: { topic: 'menu' } },
      'follow-shops': { who: STAFF },
      'follow-brand': { who: STAFF },
      'follow-messages': { who: STAFF },
      'follow-message-screens': { who: STAFF },
      'follow-library': { who: EDITORS },
      'follow-feed-list': { who: EDITORS },
      'follow-open-feed': {
        who: EDITORS,
        body: async (id) => ({ feedId: await id('feedId') }),
      },
      'follow-receipts': { who: EDITORS },
      'follow-sources': { who: EDITORS },
      'follow-layouts': { who: EDITORS },
      'follow-layout-uses': { who: ['owner', 'editor'] },
      'follow-zone-feeds': { who: ['owner', 'editor'], body: { feedIds: [] } },
      'follow-first-steps': { who: ['owner'] },
      'follow-survey': { who: ['owner', 'manager'] },
      'follow-walls': { who: ['owner', 'manager'] },
      'follow-wall-screens': { who: ['owner', 'manager'], body: inShop },
      'follow-call-queue': { who: [...EDITORS, 'counter'], body: inShop },
      'follow-call-screens': { who: [...EDITORS, 'counter'], body: inShop },
      'follow-coming-up': { who: ['owner', 'manager', 'counter'], body: inShop },
      'follow-coming-day': {
        who: ['owner', 'manager', 'counter'],
        body: async (id) => ({ ...(await inShop(id)), date: '2030-12-24' }),
      },
      'follow-orders': { who: ['owner', 'manager', 'counter'], body: inShop },
    },
  },
  displays: {
    admits: [...SCREENS, 'onlooker'],
    events: {
      'read-clock': { who: [...SCREENS, 'onlooker'] },
      'follow-menu': { who: [...SCREENS, 'onlooker'] },
      unfollow: { who: [...SCREENS, 'onlooker'], body: { topic: 'menu' } },
      'follow-sources': { who: [...SCREENS, 'onlooker'] },
      'follow-layout-feeds': { who: SCREENS },
      'follow-pickup': { who: ['pickup'] },
      'follow-bought-together': { who: ['kiosk'] },
      report: { who: SCREENS, body: reportOn({ id: 'feed', revision: 1, items: [] }) },
      'claim-command': { who: SCREENS, body: { commandId: 'command', pageId: 'page' } },
      'log-plays': {
        who: SCREENS,
        body: () => ({
          id: randomUUID(),
          start: Date.now() - 1000,
          ms: 1000,
          items: [],
          plays: [],
        }),
      },
    },
  },
  customers: {
    admits: ANYONE,
    events: {
      'follow-shop': { who: ANYONE, body: onPhones },
      'follow-menu': { who: ANYONE, body: onPhones },
      'follow-slots': { who: ANYONE, body: onPhones },
      'follow-order': {
        who: ANYONE,
        body: async (id) => ({ ...(await inShop(id)), secret: await id('orderSecret') }),
      },
      unfollow: { who: ANYONE, body: { topic: 'menu' } },
    },
  },
  testers: {
    admits: ANYONE,
    events: { 'round-trip': { who: ANYONE } },
  },
};
