import { createDeviceClock } from '#client/stage/playback/clock.ts';
import { keepAwake } from '#client/ui/guards/wake-lock.ts';
import { keepTime } from './clock/keep-time.ts';
import { createServerClock, type ServerClock } from './clock/server-clock.ts';
import { createUpdater, type Updater } from './shell/updater.ts';

/** What the device asks of the session that is running. */
interface Activity {
  /** Whether a reload now would cut nothing short. */
  isIdle: () => boolean;
  synchronise: () => Promise<boolean>;
}

/** What lasts as long as the page, while sessions may come and go. */
export interface Device {
  clock: ServerClock;
  updater: Updater;
  reload: () => void;
  setActivity: (activity: Activity | undefined) => void;
}

export function startDevice(reload = (): void => location.reload()): Device {
  let current: Activity | undefined;
  const clock = createServerClock(createDeviceClock().now);
  const updater = createUpdater(reload, () => {
    if (!current || current.isIdle()) updater.reloadIfDue();
  });
  keepTime(clock, async () => current?.synchronise() ?? false);
  keepAwake();
  return { clock, updater, reload, setActivity: (activity) => void (current = activity) };
}
