import { expect, test } from '@jest/globals';
import { FEW_READERS, LARGE_FILE_BYTES, TURN_MS, TURNS_PER_BUSINESS } from '../limits.ts';
import { createTurns } from './turns.ts';

const video = { businessId: 'chain', mediaId: 'm', blobId: 'advert', bytes: LARGE_FILE_BYTES };

function setUp() {
  const turns = createTurns();
  const ask = (count, file = video, now = 0, network = 'office') =>
    Array.from({ length: count }, () => turns.take(file, network, now));
  return { ask, running: ask(TURNS_PER_BUSINESS) };
}

const countLetIn = (answers) => answers.filter((answer) => 'end' in answer).length;

test('lets the next screen in when a download ends', () => {
  const { ask, running } = setUp();
  expect(countLetIn(running)).toBe(TURNS_PER_BUSINESS);
  expect(ask(1)).toEqual([{ waitSeconds: 2 }]);
  running[0].end();
  expect(countLetIn(ask(5))).toBe(1);
});

test('a crowd holds up no small file, no other business and no branch’s own video', () => {
  const { ask } = setUp();
  ask(500);
  expect(countLetIn(ask(500, { ...video, blobId: 'photo', bytes: video.bytes - 1 }))).toBe(500);
  expect(countLetIn(ask(50, { ...video, businessId: 'deli' }))).toBe(TURNS_PER_BUSINESS);
  expect(countLetIn(ask(50, { ...video, blobId: 'branch' }))).toBe(FEW_READERS);
});

test('one network that holds every turn keeps only half from the others', () => {
  const { ask } = setUp();
  const shops = Array.from({ length: 50 }, (_, shop) => ask(1, video, 0, `shop ${shop}`)).flat();
  expect(countLetIn(shops)).toBe(TURNS_PER_BUSINESS / 2);
  expect(countLetIn(ask(5))).toBe(0);
});

test('downloads that drag on give up their turns', () => {
  const { ask, running } = setUp();
  expect(countLetIn(ask(50, video, TURN_MS - 1))).toBe(0);
  expect(countLetIn(ask(50, video, TURN_MS))).toBe(TURNS_PER_BUSINESS);
  for (const turn of running) turn.end();
  expect(countLetIn(ask(50, video, TURN_MS))).toBe(0);
});

test('calls a crowd back twenty a second, and none later than two minutes', () => {
  const { ask } = setUp();
  const waits = ask(10_000).map(({ waitSeconds }) => waitSeconds);
  expect([waits[0], waits[20], waits[500]]).toEqual([2, 3, 27]);
  expect(Math.max(...waits)).toBe(120);
});
