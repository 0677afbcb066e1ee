import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Device } from './device.ts';
import { isWithdrawn } from './link/link-state.ts';
import { createStoredValue } from './storage/stored-value.ts';
import { modeAt, msLeftOf, type Mode } from './paired/mode.ts';
import { readTakeovers } from './paired/read-setup.ts';
import { startSession, type View } from './session.ts';

/** Plays a business's main feed with no pairing, and gives way to its public takeovers. */
export function startPublicSession(
  business: string,
  device: Device,
  show: (view: View, mode: Mode) => void,
): void {
  const { clock } = device;
  const name = `business ${business.toLowerCase()}`;
  const stored = createStoredValue(`takeovers ${name}`);
  const heldAtStart = readTakeovers(stored.read());
  let takeovers: UrgentMessage[] | undefined;
  let modeTimer: ReturnType<typeof setTimeout> | undefined;
  const session = startSession({ auth: { business }, device, name, show: publish });
  let lastLink = session.getView().link;

  function publish(): void {
    const view = session.getView();
    const { link } = view;
    // Only when it is news: a feed that is public again may come after its takeovers.
    if (link !== lastLink && isWithdrawn(link)) {
      takeovers = [];
      stored.erase();
    }
    lastLink = link;
    // A stored takeover may have been ended since, so it is only for a start without the server.
    if (link.status === 'playing' && !link.isCurrent) takeovers ??= heldAtStart;
    // At the next connection, the server says that there are none only if this asks it to.
    Object.assign(session.socket.auth, { hasTakeovers: (takeovers ?? heldAtStart).length > 0 });

    // Until the feed is there, the clock may not be the server's.
    const isPlaying = link.status === 'playing';
    const mode = modeAt(isPlaying && takeovers ? { takeovers } : undefined, clock.now());
    clearTimeout(modeTimer);
    modeTimer = setTimeout(publish, msLeftOf(mode, clock.now()));
    show(view, mode);
  }

  session.socket.on('takeovers-changed', (payload) => {
    takeovers = readTakeovers(payload);
    stored.write(takeovers);
    publish();
  });
  clock.onCorrection(publish);
  publish();
}
