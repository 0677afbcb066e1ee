import { EventEmitter } from 'node:events';
import { expect, jest, test } from '@jest/globals';
import {
  limitConnections,
  MAX_BACKLOG_BYTES,
  MAX_EDITOR_BACKLOG_BYTES,
} from './connection-limits.ts';

test.each([
  ['a display', false, MAX_BACKLOG_BYTES],
  ['an editor', true, MAX_EDITOR_BACKLOG_BYTES],
])('%s is dropped once more than its limit is waiting, and not before', (_, isEditor, limit) => {
  const wire = Object.assign(new EventEmitter(), { close: jest.fn() });
  const engine = new EventEmitter();
  limitConnections(engine, () => isEditor);
  engine.emit('connection', wire);
  const sendHalf = () => wire.emit('packetCreate', { data: 'x'.repeat(limit / 2) });

  sendHalf();
  engine.emit('drain', wire);
  sendHalf();
  sendHalf();
  expect(wire.close).not.toHaveBeenCalled();
  sendHalf();
  expect(wire.close).toHaveBeenCalled();
});
