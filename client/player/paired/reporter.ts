import type { ScreenReport } from '#shared/screens/report.ts';

export const REPORT_GAP_MS = 1000;

export interface Reporter {
  /** Something may have changed. */
  update: () => void;
  /** For a new connection, which has been told nothing. */
  restart: () => void;
}

/** Sends each different report, at once after a quiet second and otherwise when the second is up. */
export function createReporter(
  read: () => ScreenReport,
  send: (report: ScreenReport) => void,
): Reporter {
  let lastSent: string | undefined;
  let isPausing = false;

  function update(): void {
    if (isPausing) return;
    const report = read();
    const json = JSON.stringify(report);
    if (json === lastSent) return;
    lastSent = json;
    send(report);
    isPausing = true;
    setTimeout(() => {
      isPausing = false;
      update();
    }, REPORT_GAP_MS);
  }

  return {
    update,
    restart() {
      lastSent = undefined;
      update();
    },
  };
}
