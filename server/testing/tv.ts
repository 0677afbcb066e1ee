import { io } from 'socket.io-client';
import { reportOn } from './screens.ts';

/** A real socket that reports as a TV would. It says nothing more until it is told to. */
export async function connectTv(url, screenToken, fields = {}) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, auth: { screenToken } });
  let confirm;
  const tv = {
    setup: undefined,
    feed: undefined,
    isRemoved: false,
    report: (changes = {}) =>
      socket.emitWithAck('report', reportOn(tv.feed, { ...fields, ...changes })),
    /** Reports now, and then confirms each new revision with the same changes. */
    keepReporting(changes = {}) {
      confirm = () => socket.emit('report', reportOn(tv.feed, { ...fields, ...changes }));
      confirm();
    },
    /** Reports that it shows the takeovers that it was last sent. */
    confirmTakeovers() {
      const takeovers = tv.setup.takeovers.map(({ id, expiresAt }) => ({ id, expiresAt }));
      return tv.report(
        takeovers.length > 0 ? { showing: 'takeover', itemId: null, takeovers } : {},
      );
    },
    logPlays: (batch) => socket.emitWithAck('log-plays', batch),
    fallSilent: () => (confirm = undefined),
    commands: () => tv.setup.commands.map(({ kind }) => kind),
    switchOff: () => void socket.close(),
  };
  socket.on('screen-changed', (setup) => (tv.setup = setup));
  socket.on('feed-changed', (feed) => {
    tv.feed = feed;
    confirm?.();
  });
  socket.on('screen-removed', () => (tv.isRemoved = true));
  await new Promise((resolve, reject) => {
    socket.once('feed-changed', resolve);
    socket.once('connect_error', reject);
  });
  await tv.report();
  return tv;
}
