import { expect, test } from '@jest/globals';
import { DISPLAY_PROTOCOL } from '#shared/protocol/events.ts';
import { signUp } from '../testing/client.ts';
import { sharedServer } from '../testing/server.ts';
import { connectDisplay } from '../testing/sockets.ts';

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
