import { expect, test } from '@jest/globals';
import { allAtOnce } from '../core/steps.ts';
import { takeoverReceipts } from './takeover-receipts.ts';

const at = (time) => `2027-01-15T${time}:00.000Z`;
const takeover = (id, fields = {}) => ({
  id,
  shopIds: null,
  startedAt: at('10:00'),
  expiresAt: null,
  ...fields,
});
const OFFLINE = { online: false, lastSeenAt: at('10:30') };

function screen(name, held, fields = {}) {
  const report = { showing: held.length > 0 ? 'takeover' : 'item', takeovers: held };
  return { name, shopId: 'quay', online: true, lastSeenAt: null, report, ...fields };
}

const standings = (takeovers, screens, time = '11:00') =>
  Object.fromEntries(
    allAtOnce(
      takeoverReceipts(
        { takeovers, screens, shops: [{ id: 'quay' }, { id: 'hall' }] },
        Date.parse(at(time)),
      ),
    ).map((receipt) => [
      receipt.id,
      Object.entries(receipt.standings).flatMap(([standing, group]) =>
        group.screens.map(({ name }) => `${name} ${standing}`),
      ),
    ]),
  );

test('only a screen that is online and has confirmed a takeover counts as showing it', () => {
  const recall = takeover('recall', { shopIds: ['quay'] });
  const screens = [
    screen('Window', [recall]),
    screen('Door', []),
    screen('Till', [recall], OFFLINE),
    screen('Cellar', [], { ...OFFLINE, report: null }),
    screen('Elsewhere', [], { shopId: 'hall' }),
    screen('Moved', [recall], { ...OFFLINE, shopId: 'hall' }),
  ];
  expect(standings([recall], screens)).toEqual({
    recall: ['Window showing', 'Door waiting', 'Till kept', 'Cellar missing', 'Moved stuck'],
  });
});

test('a screen that shows an older takeover lacks the newer, which covers it elsewhere', () => {
  const [newer, older] = [takeover('newer'), takeover('older')];
  const screens = [screen('Window', [newer, older]), screen('Door', [older], OFFLINE)];
  expect(standings([newer, older], screens)).toEqual({
    newer: ['Window showing', 'Door missing'],
    older: ['Window covered', 'Door kept'],
  });
});

test('an offline screen keeps an ended takeover until its own time, and then the one below', () => {
  const held = [takeover('brief', { expiresAt: at('12:00') }), takeover('forgotten')];
  const ended = [takeover('brief', { expiresAt: at('09:45') })];
  const screens = [screen('Door', held, OFFLINE)];
  expect(standings(ended, screens, '11:59')).toEqual({ brief: ['Door stuck'] });
  expect(standings(ended, screens, '12:00')).toEqual({ forgotten: ['Door stuck'] });
  expect(standings(ended, [screen('Door', [])])).toEqual({});
});

test('an older build, which names no takeover, has those from before it went offline', () => {
  const takeovers = [takeover('later', { startedAt: at('10:45') }), takeover('earlier')];
  const door = screen('Door', [], { ...OFFLINE, report: { showing: 'takeover' } });
  expect(standings(takeovers, [door])).toEqual({ later: ['Door missing'], earlier: ['Door kept'] });
});
