import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Device } from './device.ts';
import { isWithdrawn } from './link-state.ts';
import { createNote } from './offline/note.ts';
import { createOfflineStore } from './offline/store.ts';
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
  const stored = createNote(`takeovers ${name}`);
  let takeovers: UrgentMessage[] | undefined;
  let modeTimer: ReturnType<typeof setTimeout> | undefined;
  const store = createOfflineStore(name);
  const session = startSession({ auth: { business }, device, store, show: publish });

  function publish(): void {
    const view = session.getView();
    const { link } = view;
    if (isWithdrawn(link)) {
      takeovers = undefined;
      stored.erase();
    }
    // A stored takeover may have been ended since, so it is only for a start without the server.
    if (link.status === 'playing' && !link.isCurrent) takeovers ??= readTakeovers(stored.read());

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
