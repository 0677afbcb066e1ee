import { EventEmitter } from 'node:events';
import { expect, it } from '@jest/globals';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { createMenuKeeper } from './menu-keeper.ts';

const menu = { products: [] };
const feedOf = (type) => ({
  id: 'feed',
  timeZone: 'Australia/Sydney',
  items: [{ content: { type } }],
});

function start(now = Date.parse('2027-01-14T20:00:00Z')) {
  const socket = Object.assign(new EventEmitter(), { io: new EventEmitter(), connected: true });
  const state = { now, asked: 0 };
  socket.on('follow-menu', (_request, answer) => {
    state.asked += 1;
    answer({ result: true });
  });
  const keeper = createMenuKeeper(socket, { now: () => state.now }, () => {});
  return { socket, state, keeper };
}

it('asks for the menu only with a board, and again on moving shop', () => {
  const { state, keeper } = start();
  keeper.serve(feedOf('image'), 'north');
  expect(state.asked).toBe(0);
  for (const shopId of ['north', 'north', 'south']) keeper.serve(feedOf('menu'), shopId);
  expect(state.asked).toBe(2);
});

it('dates its prices from the last heartbeat, after a day offline and across a restart', () => {
  const { socket, state, keeper } = start();
  keeper.serve(feedOf('menu'));
  socket.emit('menu-changed', menu);
  state.now += 10 * DAY_MS;
  socket.io.emit('ping');
  state.now += DAY_MS;
  socket.emit('disconnect');
  expect(keeper.getPrices().datedFrom()).toBeUndefined();

  const restarted = start(state.now + 1);
  restarted.keeper.restore(keeper.getKept());
  restarted.keeper.serve(feedOf('menu'));
  restarted.socket.io.emit('ping');
  expect(restarted.keeper.getPrices().datedFrom()).toBe('25 January 2027');
  restarted.socket.emit('menu-changed', menu);
  expect(restarted.keeper.getPrices().datedFrom()).toBeUndefined();
});
