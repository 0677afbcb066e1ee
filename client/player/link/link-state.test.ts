import { expect, it } from '@jest/globals';
import { nextLinkState } from './link-state.ts';

const connected = { kind: 'connected' };
const received = (revision) => ({ kind: 'received', feed: { revision } });
const failed = { kind: 'failed', fault: 'feed-not-loaded' };
const after = (...events) => events.reduce(nextLinkState, { status: 'loading' });

it('keeps the highest revision within a connection', () => {
  expect(after(connected, received(7), received(6)).feed.revision).toBe(7);
});

it('accepts a lower revision over a new connection', () => {
  expect(after(connected, received(7), failed, connected, received(2)).feed.revision).toBe(2);
});

it('reports a fault only until there is a feed to play', () => {
  expect(after(failed).status).toBe('failed');
  expect(after(failed, connected, received(1), failed).status).toBe('playing');
});

it('plays a stored feed only until the server has spoken', () => {
  const restored = { kind: 'restored', feed: { revision: 9 } };
  const deleted = { kind: 'failed', fault: 'business-not-found' };
  expect(after(failed, restored).feed.revision).toBe(9);
  expect(after(restored, received(2), restored).feed.revision).toBe(2);
  expect(after(deleted, restored).status).toBe('failed');
});

it('accepts a lower revision of another feed', () => {
  const other = { kind: 'received', feed: { id: 'other', revision: 1 } };
  expect(after(connected, received(7), other).feed).toBe(other.feed);
});
