import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { createSceneFollower, PATIENCE_MS } from './scene-follower.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const feedOf = (id) => ({ id, revision: 1, businessName: 'Deli', timeZone: 'UTC', items: [] });
const layoutOf = (feedIds) => ({ id: 'lobby', zones: feedIds.map((feedId) => ({ feedId })) });

function start() {
  const socket = Object.assign(new EventEmitter(), { connected: true });
  const asked = jest.fn((_request, answer) => answer({ result: true }));
  socket.on('follow-layout-feeds', asked);
  const follower = createSceneFollower(socket, () => {});
  return {
    asked,
    follower,
    assign: (feedIds?, shopId = 'north') =>
      follower.assign({ shopId, feedId: 'own', layout: feedIds && layoutOf(feedIds) }),
    send: (...ids) =>
      socket.emit('layout-feeds-changed', Object.fromEntries(ids.map((id) => [id, feedOf(id)]))),
    /** The feed of each zone, or of the whole screen. */
    shown: (unasked) => {
      const { layout, feeds } = follower.arrange(feedOf(unasked));
      const ids = feeds.map(({ id }) => id);
      return layout?.zones.map(({ feedId }) => (ids.includes(feedId) ? feedId : 'brand')) ?? ids[0];
    },
  };
}

it('changes what is on show only once a setup and its feeds have both come', () => {
  const { assign, send, shown } = start();
  assign();
  expect(shown('own')).toBe('own');
  assign(['a', 'b']);
  expect(shown('a')).toBe('own');
  send('a', 'b');
  expect(shown('a')).toEqual(['a', 'b']);

  send('a', 'c');
  expect(shown('a')).toEqual(['a', 'b']);
  assign(['a', 'c']);
  expect(shown('a')).toEqual(['a', 'c']);

  assign(['a', 'd']);
  expect(shown('a')).toEqual(['a', 'c']);
  jest.advanceTimersByTime(PATIENCE_MS);
  expect(shown('a')).toEqual(['a', 'brand']);
  send('a', 'd');
  expect(shown('a')).toEqual(['a', 'd']);

  assign();
  expect(shown('a')).toEqual(['a', 'd']);
  expect(shown('own')).toBe('own');
});

it('asks for feeds only with a layout, and again only in another shop', () => {
  const { assign, asked } = start();
  assign();
  expect(asked).toHaveBeenCalledTimes(0);
  assign(['a']);
  assign(['a', 'b']);
  assign(['a', 'b'], 'south');
  expect(asked).toHaveBeenCalledTimes(2);
});

it('takes up stored feeds, unless the server has been quicker', () => {
  const [first, restarted] = [start(), start()];
  for (const { assign } of [first, restarted]) assign(['a', 'b']);
  first.send('a', 'b');
  first.follower.restore([]);
  restarted.follower.restore([...first.follower.getStored(), 'nonsense']);
  expect(restarted.shown('a')).toEqual(['a', 'b']);
});
