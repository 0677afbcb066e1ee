import { within } from '#client/data/retry.ts';
import type { ShopCalls } from '#shared/calls/call.ts';
import type { RefusalBody } from '#shared/core/refusal.ts';
import type { Revocation } from '#shared/protocol/events.ts';
import type { Device } from '../device.ts';
import { ask, type DisplaySocket } from '../link/link.ts';
import { uploadLastPlays } from '../play-log/final-upload.ts';
import { startSession, type View } from '../session.ts';
import { createStoredValue } from '../storage/stored-value.ts';
import { ignore } from '../guards.ts';
import { followCommands } from './commands.ts';
import { modeAt, msLeftOf, type Mode } from './mode.ts';
import { readSetup, type Setup } from './read-setup.ts';
import { createStatusReporter, type StatusReporter } from './status-reporter.ts';

const IDENTIFY_MS = 10_000;
const LAST_UPLOAD_MS = 2000;
/** Enough of a token to tell two screens in one browser apart. */
const NAME_LENGTH = 12;

export interface PairedView {
  feedView: View;
  setup?: Setup;
  mode: Mode;
  isIdentifying: boolean;
  /** Never stored, since an old call must not come back. */
  calls?: ShopCalls | null;
  reportSound: StatusReporter['reportSound'];
  reportChime: StatusReporter['reportChime'];
  reportCover: StatusReporter['reportCover'];
  /** For the roles that do more than play a feed. */
  token: string;
  socket: DisplaySocket;
  reportInstead: StatusReporter['reportInstead'];
}

interface PairedOptions {
  token: string;
  device: Device;
  show: (view: PairedView) => void;
  /** The token has been revoked, and all that was stored for it is being deleted. */
  onRemoved: () => void;
}

/** Plays as a paired screen, until the server itself says that it is one no longer. */
export function startPairedSession({ token, device, show, onRemoved }: PairedOptions): void {
  const { clock, updater } = device;
  const name = `screen-${token.slice(0, NAME_LENGTH)}`;
  const storedSetup = createStoredValue(name);
  let setup = readSetup(storedSetup.read());
  let modeTimer: ReturnType<typeof setTimeout> | undefined;
  let identifyTimer: ReturnType<typeof setTimeout> | undefined;
  let calls: PairedView['calls'];
  let isRemoved = false;

  const session = startSession({
    auth: { screenToken: token },
    device,
    name,
    isResting: () => modeAt(setup, clock.now()).kind === 'dark',
    show: publish,
  });
  const { socket } = session;
  if (setup) session.assign(setup);
  const statusReporter = createStatusReporter(session, device, () => setup?.takeovers ?? []);
  const stopFollowingClock = clock.onCorrection(publish);
  const runCommands = followCommands({
    claim: (request) => ask(socket, 'claim-command', request),
    run: { identify, reload },
  });

  function publish(): void {
    clearTimeout(modeTimer);
    if (isRemoved) return;
    const view = session.getView();
    // A stored takeover may have been ended since, so the server gets its chance to say so.
    const isStarting = view.link.status === 'loading';
    const mode = modeAt(setup && isStarting ? { ...setup, takeovers: [] } : setup, clock.now());
    modeTimer = setTimeout(publish, msLeftOf(mode, clock.now()));

    const feedView: View = {
      ...view,
      onShown: statusReporter.shown,
      onFailed(item, failure, zoneId) {
        view.onFailed?.(item, failure, zoneId);
        statusReporter.failed(item, failure);
      },
    };
    const isIdentifying = identifyTimer !== undefined;
    const { reportInstead, reportSound, reportChime, reportCover } = statusReporter;
    const reports = { reportInstead, reportSound, reportChime, reportCover };
    show({ feedView, setup, mode, isIdentifying, calls, token, socket, ...reports });
    // The log waits for the feed, which has waited for the server's time.
    statusReporter.observe(mode.kind, isStarting ? undefined : setup?.id);
    if (mode.kind === 'dark') updater.reloadIfDue();
  }

  function identify(): void {
    clearTimeout(identifyTimer);
    identifyTimer = setTimeout(() => {
      identifyTimer = undefined;
      publish();
    }, IDENTIFY_MS);
    publish();
  }

  // A player with no storage would lose the plays that it has not uploaded.
  function reload(): void {
    void within(LAST_UPLOAD_MS, statusReporter.flush()).catch(ignore).then(device.reload);
  }

  function remove(reason: Revocation): void {
    isRemoved = true;
    stopFollowingClock();
    runCommands([]);
    session.end();
    const unsent = statusReporter.end();
    // A screen whose token was replaced keeps its plays for its next token.
    if (setup && reason === 'screen-token-invalid') void uploadLastPlays(setup.id, token, unsent);
    storedSetup.erase();
    onRemoved();
  }

  socket.on('screen-changed', (payload) => {
    const next = readSetup(payload);
    if (!next) return;
    setup = next;
    storedSetup.write(payload);
    session.assign(next);
    publish();
    runCommands(next.commands);
  });
  socket.on('calls-changed', (heard) => {
    calls = heard;
    publish();
  });
  socket.on('screen-removed', remove);
  socket.on('connect_error', ({ data }: Error & { data?: RefusalBody }) => {
    const code = data?.code;
    if (code === 'screen-token-invalid' || code === 'screen-token-replaced') remove(code);
  });
  publish();
}
