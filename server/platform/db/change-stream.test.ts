import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();

/** Kills the stream's cursor, which the driver does not resume from. */
async function breakStream() {
  const admin = server.db.client.db('admin');
  const match = { op: 'getmore', 'command.$db': server.db.databaseName };
  const [{ cursor }] = await admin
    .aggregate([{ $currentOp: {} }, { $match: match }], { readConcern: { level: 'local' } })
    .toArray();
  await server.db.command({ killCursors: '$cmd.aggregate', cursors: [cursor.cursorId] });
}

test('a screen renamed while the stream is broken reaches the screen and its owner', async () => {
  const owner = await signUp(server.url);
  const { id, token } = await owner.ok('POST', '/api/screens', { name: 'Window' });
  const screen = await connectScreen(server.url, token);
  const { fleets } = await connectEditor(owner);
  await eventually(() => expect(fleets.at(-1).screens[0].online).toBe(true));

  await eventually(breakStream);
  await server.db.collection('screens').updateOne({ _id: id }, { $set: { name: 'Missed' } });

  await eventually(() => expect(screen.setup().name).toBe('Missed'));
  await eventually(() => expect(fleets.at(-1).screens[0].name).toBe('Missed'));
});

test('writes and sign-outs made while the stream is broken still reach the sockets', async () => {
  const owner = await signUp(server.url);
  const display = await connectDisplay(server.url, owner.key);
  const editor = await connectEditor(owner);

  await eventually(breakStream);
  const rename = { $set: { name: 'Missed' }, $inc: { revision: 1 } };
  await server.db.collection('feeds').updateOne({ _id: owner.feedId }, rename);
  await server.db.collection('sessions').deleteMany({});

  await eventually(() => expect(display.feeds.at(-1).name).toBe('Missed'));
  await eventually(() => expect(editor.socket.connected).toBe(false));
});
