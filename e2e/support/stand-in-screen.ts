import { io } from 'socket.io-client';
import { addScreen, reportOn } from '#server/testing/screens.ts';

/** A paired screen with no page: it confirms each revision, until a test makes it misbehave. */
export async function standInScreen(owner, settings) {
  const { token } = await addScreen(owner, settings);
  const socket = io(owner.url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { screenToken: token },
  });
  let feed;
  let fields: object | null = {};
  const report = () => fields && socket.emit('report', reportOn(feed, fields));
  await new Promise((resolve, reject) => {
    socket.once('connect_error', reject);
    socket.on('feed-changed', (next) => {
      feed = next;
      resolve(report());
    });
  });

  return {
    /** Reports these fields from now on, or with `null` falls silent. */
    reports(next: object | null) {
      fields = next;
      report();
    },
    unplug: () => socket.close(),
  };
}
