import { expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { changesOf, draftOf } from './draft.ts';

const { currency } = EMPTY_CATALOGUE;

test('an offer that moves to another zone ends when its form says', () => {
  const offer = {
    id: 'o',
    productIds: ['pie'],
    percentOff: 10,
    shopIds: ['london'],
    scheduleType: 'now' as const,
    expiresAt: '2027-01-15T18:00:00.000Z',
  };
  const draft = draftOf(offer, currency, 'Europe/London');
  const movedTo = (timeZone) =>
    changesOf({ ...draft, shopIds: ['other'] }, currency, timeZone, {
      draft,
      timeZone: 'Europe/London',
    });
  expect(movedTo('Europe/Dublin')).toEqual({ shopIds: ['other'] });
  expect(movedTo('America/New_York').expiresAt).toBe('2027-01-15T23:00:00.000Z');
});
