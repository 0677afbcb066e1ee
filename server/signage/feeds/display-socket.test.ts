import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay } from '#server/testing/sockets.ts';
import { DISPLAY_PROTOCOL } from '#shared/protocol/events.ts';

const server = sharedServer();

test('a display of another protocol version is told so', async () => {
  const { key } = await signUp(server.url);
  const connect = (protocol) =>
    connectDisplay(server.url, key, { auth: { business: key, protocol } });

  expect((await connect(DISPLAY_PROTOCOL)).feeds).toHaveLength(1);
  for (const protocol of [DISPLAY_PROTOCOL + 1, 0, 'one']) {
    await expect(connect(protocol)).rejects.toMatchObject({ code: 'protocol-unsupported' });
  }
});
