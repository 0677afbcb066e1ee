import { EventEmitter } from 'node:events';
import { expect, it } from '@jest/globals';
import { createTranslate } from '#shared/core/message.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { createMenuFollower } from './menu-follower.ts';

const menu = { products: [] };
const feedOf = (type) => [
  {
    id: 'feed',
    timeZone: 'Australia/Sydney',
    items: [{ content: { type } }],
  },
];

function start(now = Date.parse('2027-01-14T20:00:00Z')) {
  const socket = Object.assign(new EventEmitter(), { io: new EventEmitter(), connected: true });
  const state = { now, asked: 0 };
  socket.on('follow-menu', (_request, answer) => {
    state.asked += 1;
    answer({ result: true });
  });
  const follower = createMenuFollower(socket, { now: () => state.now }, () => {});
  return { socket, state, follower };
}

it('asks for the menu only with a board, and again on moving shop', () => {
  const { state, follower } = start();
  follower.followFor(feedOf('image'), 'north');
  expect(state.asked).toBe(0);
  for (const shopId of ['north', 'north', 'south']) follower.followFor(feedOf('menu'), shopId);
  expect(state.asked).toBe(2);
});

it('dates its prices from the last heartbeat, after a day offline and across a restart', () => {
  const { socket, state, follower } = start();
  follower.followFor(feedOf('menu'));
  socket.emit('menu-changed', menu);
  state.now += 10 * DAY_MS;
  socket.io.emit('ping');
  state.now += DAY_MS;
  socket.emit('disconnect');
  expect(follower.getPrices().datedFrom()).toBeUndefined();

  const restarted = start(state.now + 1);
  restarted.follower.restore(follower.getStored());
  restarted.follower.followFor(feedOf('menu'));
  restarted.socket.io.emit('ping');
  expect(restarted.follower.getPrices().datedFrom()).toBe('25 January 2027');
  const datedIn = (locale) =>
    restarted.follower.getPrices(new Map(), createTranslate(locale)).datedFrom();
  expect(['en-US', 'de'].map(datedIn)).toEqual(['January 25, 2027', '25. Januar 2027']);
  restarted.socket.emit('menu-changed', menu);
  expect(restarted.follower.getPrices().datedFrom()).toBeUndefined();
});
