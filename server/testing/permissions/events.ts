// Who may send each socket event, written out as for the routes.
import { randomUUID } from 'node:crypto';
import { reportOn } from '../screens.ts';

const SCREENS = ['kiosk', 'display', 'pickup'];
const PEOPLE = ['owner', 'editor', 'counter', 'elsewhere', 'stranger'];
const ANYONE = [...PEOPLE, ...SCREENS, 'token', 'visitor', 'onlooker'];
const inShop = async (id) => ({ shopId: await id('shopId') });

/** `admits` may connect. An `onlooker` is a display that has only the business's name. */
export const NAMESPACE_CASES = {
  editors: {
    admits: PEOPLE,
    events: {
      'apply-operation': {
        who: ['owner', 'editor'],
        body: async (id) => ({
          feedId: await id('feedId'),
          operation: { id: randomUUID(), kind: 'remove', itemId: await id('itemId') },
        }),
        says: 'Removed “Fresh today” from “Main feed”.',
      },
      'follow-catalogue': { who: ['owner', 'editor'] },
      'follow-business': { who: ['owner', 'editor', 'counter', 'elsewhere'] },
      'follow-menu': { who: ['owner', 'editor', 'counter'], body: inShop },
      unfollow: { who: PEOPLE, body: { topic: 'menu' } },
      'follow-shops': { who: ['owner', 'editor'] },
      'follow-brand': { who: ['owner', 'editor'] },
      'follow-receipts': { who: ['owner', 'editor'] },
      'follow-first-steps': { who: ['owner'] },
      'follow-survey': { who: ['owner'] },
      'follow-orders': { who: ['owner', 'counter'], body: inShop },
    },
  },
  displays: {
    admits: [...SCREENS, 'onlooker'],
    events: {
      'read-clock': { who: [...SCREENS, 'onlooker'] },
      'follow-menu': { who: [...SCREENS, 'onlooker'] },
      unfollow: { who: [...SCREENS, 'onlooker'], body: { topic: 'menu' } },
      'follow-pickup': { who: ['pickup'] },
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
  testers: {
    admits: ANYONE,
    events: { 'round-trip': { who: ANYONE } },
  },
};
