import { connect, createServer, type Socket } from 'node:net';
import getPort from 'get-port';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';

export interface Cable {
  url: string;
  unplug: () => void;
  plugIn: () => void;
}

/** A way to the server that can be cut, open sockets and all. */
export async function layCable(serverUrl: string, lifetime: Lifetime): Promise<Cable> {
  const { hostname, port: serverPort } = new URL(serverUrl);
  const ends = new Set<Socket>();
  let isPluggedIn = true;

  const relay = createServer((near) => {
    if (!isPluggedIn) return void near.destroy();
    const far = connect(Number(serverPort), hostname);
    for (const end of [near, far]) ends.add(end.setNoDelay().on('error', () => end.destroy()));
    near.pipe(far).pipe(near);
  });
  const port = await getPort();
  relay.listen(port, hostname);

  function unplug(): void {
    isPluggedIn = false;
    ends.forEach((end) => end.destroy());
  }
  lifetime.onEnd(async () => {
    unplug();
    relay.close();
  });
  return { url: `http://${hostname}:${port}`, unplug, plugIn: () => (isPluggedIn = true) };
}
