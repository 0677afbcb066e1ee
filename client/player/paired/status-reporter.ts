import type { Failure } from '#client/drawing/reports.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { MAX_TAKEOVERS } from '#shared/screens/limits.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Device } from '../device.ts';
import { ask } from '../link/link.ts';
import { createPlayLog, type PlayLog } from '../play-log/play-log.ts';
import type { BatchQueue } from '../play-log/queue.ts';
import type { Session } from '../session.ts';
import type { Mode } from './mode.ts';
import { describeFailure, feedAndDownloads, resolution } from './report-parts.ts';
import { createReporter } from './reporter.ts';

export interface StatusReporter {
  /** After any change. Plays are logged from when the screen's id is known. */
  observe: (mode: Mode['kind'], screenId?: string) => void;
  shown: (item: FeedItem | undefined) => void;
  /** What is on the screen whenever no item is. */
  reportInstead: (showing: ScreenReport['showing']) => void;
  failed: (item: FeedItem, failure: Failure) => void;
  flush: () => Promise<unknown>;
  /** Stops, and gives the plays that were not uploaded. */
  end: () => BatchQueue | undefined;
}

/** Tells the server what the screen really does: now, in reports, and over time, in the play log. */
export function createStatusReporter(
  { socket, getView }: Session,
  { clock, updater }: Device,
  getTakeovers: () => UrgentMessage[],
): StatusReporter {
  let log: PlayLog | undefined;
  let mode: Mode['kind'] = 'feed';
  let item: FeedItem | undefined;
  let instead: ScreenReport['showing'] = 'nothing';
  let lastError: ScreenReport['lastError'] = null;

  function readReport(): ScreenReport {
    const ofFeed = item ? 'item' : instead;
    return {
      ...feedAndDownloads(getView()),
      ...resolution(),
      showing: mode === 'feed' ? ofFeed : mode,
      itemId: item?.id ?? null,
      takeovers: getTakeovers()
        .slice(0, MAX_TAKEOVERS)
        .map(({ id, expiresAt }) => ({ id, expiresAt })),
      build: updater.buildName,
      lastError,
    };
  }

  const reporter = createReporter(readReport, (report) => {
    if (socket.connected) socket.emit('report', report);
  });
  socket.on('connect', reporter.restart);
  window.addEventListener('resize', reporter.update);
  const stopFollowingClock = clock.onCorrection((byMs) => log?.shift(byMs));

  function logItem(): void {
    log?.show(item && { id: item.id, title: item.content.title, type: item.content.type });
  }

  function shown(next: FeedItem | undefined): void {
    item = mode === 'feed' ? next : undefined;
    logItem();
    reporter.update();
  }

  return {
    shown,
    reportInstead(showing) {
      instead = showing;
      reporter.update();
    },
    observe(nextMode, screenId) {
      if (screenId && !log) {
        log = createPlayLog({
          screenId,
          now: clock.now,
          send: (batch) => ask(socket, 'log-plays', batch),
        });
        logItem();
      }
      mode = nextMode;
      if (item && mode !== 'feed') shown(undefined);
      else reporter.update();
    },
    failed({ content }, failure) {
      const at = new Date(clock.now()).toISOString();
      lastError = { message: describeFailure(content.title, failure), at };
      reporter.update();
    },
    flush: async () => log?.flush(),
    end() {
      stopFollowingClock();
      window.removeEventListener('resize', reporter.update);
      return log?.stop();
    },
  };
}
