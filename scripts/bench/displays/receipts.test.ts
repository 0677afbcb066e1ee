import { EventEmitter } from 'node:events';
import { expect, test } from '@jest/globals';
import { watchReceipts } from './receipts.ts';

function openEditor() {
  const socket = Object.assign(new EventEmitter(), { connected: true });
  socket.on('follow-receipts', (_request, reply) => reply({ result: true }));
  const tell = (revision, screenCount) =>
    socket.emit('receipts-changed', {
      feeds: [{ revision, deliveries: { live: { screenCount } } }],
    });
  return { awaitReceipts: watchReceipts(socket), tell };
}

test('gives up at its limit, and says how far the screens had got', async () => {
  const { awaitReceipts, tell } = openEditor();
  const waiting = awaitReceipts(10, 1);
  tell(1, 7);
  await expect(waiting).rejects.toThrow('7 of 10 screens were live');
});

test('does not take the receipts of one edit for those of the next', async () => {
  const { awaitReceipts, tell } = openEditor();
  tell(1, 10);
  await awaitReceipts(10);
  await expect(awaitReceipts(10, 1)).rejects.toThrow('0 of 10');
  const waiting = awaitReceipts(10);
  tell(2, 10);
  await waiting;
});
