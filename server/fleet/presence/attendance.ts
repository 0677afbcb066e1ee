import type { ScreenReport } from '#shared/screens/report.ts';
import type { SightingRecord } from './model.ts';

/** By screen. One that has not reported yet has null. */
export type Reports = Map<string, ScreenReport | null>;

interface ScreenRef {
  businessId: string;
  screenId: string;
}

/** One connection's part in its screen's presence. It arrives once, and leaves once. */
export interface Attendance {
  arrive: (screen: ScreenRef) => void;
  report: (screen: ScreenRef, report: ScreenReport) => void;
  leave: (screen: ScreenRef) => void;
}

/** What this process knows of one business's screens. */
export interface LocalScreens {
  reports: Reports;
  /** Screens in step say the same one after another, and then share this one copy. */
  latest?: { json: string; report: ScreenReport };
  /** A reload overlaps the old connection with the new, and a link can be open in two places. */
  extraConnections: Map<string, number>;
  /** Those that are not stored yet, by screen. */
  departures: Map<string, SightingRecord>;
}

function withoutItems(report: ScreenReport): string {
  const zones = report.zones?.map((zone) => ({ ...zone, itemId: null }));
  return JSON.stringify({ ...report, itemId: null, zones });
}

/** Keeps `businesses` current. `isNextItem` says that a screen has only moved on in its loop. */
export function createAttendance(
  businesses: Map<string, LocalScreens>,
  onChange: (businessId: string, isNextItem?: boolean) => void,
): Attendance {
  return {
    arrive({ businessId, screenId }) {
      const business: LocalScreens = businesses.get(businessId) ?? {
        reports: new Map(),
        extraConnections: new Map(),
        departures: new Map(),
      };
      businesses.set(businessId, business);
      const { reports, extraConnections } = business;
      if (!reports.has(screenId)) reports.set(screenId, null);
      else extraConnections.set(screenId, (extraConnections.get(screenId) ?? 0) + 1);
      onChange(businessId);
    },

    report({ businessId, screenId }, report) {
      const business = businesses.get(businessId);
      if (!business?.reports.has(screenId)) return;
      const json = JSON.stringify(report);
      if (business.latest?.json !== json) business.latest = { json, report };
      const before = business.reports.get(screenId);
      if (before === business.latest.report) return;
      business.reports.set(screenId, business.latest.report);
      const isSameFeed = before && before.feed?.revision === report.feed?.revision;
      onChange(businessId, !!isSameFeed && withoutItems(before) === withoutItems(report));
    },

    leave({ businessId, screenId }) {
      const business = businesses.get(businessId);
      if (!business) return;
      const { reports, extraConnections, departures } = business;
      const extra = extraConnections.get(screenId) ?? 0;
      if (extra > 1) extraConnections.set(screenId, extra - 1);
      else extraConnections.delete(screenId);
      if (extra > 0) return;

      const report = reports.get(screenId);
      departures.set(screenId, { _id: screenId, businessId, report, lastSeenAt: new Date() });
      reports.delete(screenId);
      onChange(businessId);
    },
  };
}
