import { expect, it } from '@jest/globals';
import { modeAt } from './mode.ts';
import { readSetup } from './read-setup.ts';

const monday = (time) => Date.parse(`2027-01-04T${time}Z`);
const openingHours = [{ weekday: 1, opens: '09:00', closes: '17:00' }];
const shop = { name: 'Harbour', timeZone: 'UTC', openingHours };
const setup = (fields = {}) =>
  readSetup({ id: 'a', name: 'Door', shop, isDarkWhenClosed: true, ...fields });

it('is dark until the shop opens, and lit until it closes', () => {
  expect(modeAt(setup(), monday('08:59'))).toEqual({ kind: 'dark', until: monday('09:00') });
  expect(modeAt(setup(), monday('09:00'))).toEqual({ kind: 'feed', until: monday('17:00') });
  expect(modeAt(setup({ isDarkWhenClosed: false }), monday('08:59')).kind).toBe('feed');
});

it('shows the newest takeover until the instant that it expires', () => {
  const older = { id: 'a', title: 'Older', body: '', expiresAt: null };
  const newer = { ...older, title: 'Newer', expiresAt: '2027-01-04T03:00:00Z' };
  const both = setup({ takeovers: [newer, older] });
  expect(modeAt(both, monday('02:59'))).toMatchObject({ message: newer, until: monday('03:00') });
  expect(modeAt(both, monday('03:00'))).toMatchObject({ message: older, until: Infinity });
});

it('stays lit and upright with a setup that it cannot follow', () => {
  const odd = setup({
    shop: { ...shop, timeZone: 'Moon/Tycho' },
    rotation: 45,
    takeovers: [null, { title: {} }],
    commands: [{ id: 'a', kind: 'dance' }],
  });
  expect(odd).toMatchObject({ rotation: 0, commands: [] });
  expect(modeAt(odd, monday('03:00')).kind).toBe('feed');
  expect(readSetup({ id: 'a' })).toBeUndefined();
});
