import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();

test('each write anchors paired screens to the slot on air, and tells nobody else', async () => {
  const owner = await signUp(server.url);
  const long = { durationSeconds: 3600 };
  await owner.addAnnouncement(long, { status: 'draft' });
  const first = await owner.addAnnouncement(long);
  const { token } = await addScreen(owner);
  const screen = await connectScreen(server.url, token);
  const { spans } = screen.feeds[0].anchor;
  expect(spans).toMatchObject([{ itemId: first.id }]);

  const second = await owner.addAnnouncement(long);
  await owner.move(second.id, first.id);
  await eventually(() => expect(screen.feeds.at(-1).items[0].id).toBe(second.id));
  expect(screen.feeds.at(-1).anchor).toEqual({ spans });

  await owner.edit(first.id, { status: 'paused' });
  await eventually(() =>
    expect(screen.feeds.at(-1).anchor.spans).toMatchObject([{ itemId: second.id }]),
  );
  const latecomer = await connectScreen(server.url, token);
  expect(latecomer.feeds[0].anchor).toEqual(screen.feeds.at(-1).anchor);

  expect((await connectDisplay(server.url, owner.key)).feeds[0]).not.toHaveProperty('anchor');
  expect(await owner.feed()).not.toHaveProperty('anchor');
});
