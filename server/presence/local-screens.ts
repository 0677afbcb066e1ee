import type { ScreenReport } from '#shared/screens/report.ts';
import type { SightingRecord } from './model.ts';
import { sightingOf, type Reports } from './rosters.ts';

/** One connection's part in its screen's presence. */
export interface Attendance {
  report: (report: ScreenReport) => void;
  leave: () => void;
}

/** What this process knows of its own screens, and has yet to write down. */
export interface LocalScreens {
  attend: (businessId: string, screenId: string) => Attendance;
  businessIds: () => string[];
  reportsOf: (businessId: string) => Reports;
  /** Departures that are not stored yet, by screen. */
  departuresOf: (businessId: string) => ReadonlyMap<string, SightingRecord>;
  /** It has been stored. A later departure of the same screen is kept. */
  forgetDeparture: (departure: SightingRecord) => void;
  /** Lets go of a business once nothing of it is left to write. */
  tidy: (businessId: string) => void;
}

interface Business {
  reports: Reports;
  /** A reload overlaps the old connection with the new, and a link can be open in two places. */
  connections: Map<string, number>;
  departures: Map<string, SightingRecord>;
}

export function createLocalScreens(onChange: (businessId: string) => void): LocalScreens {
  const businesses = new Map<string, Business>();

  function attend(businessId: string, screenId: string): Attendance {
    const business = businesses.get(businessId) ?? {
      reports: new Map(),
      connections: new Map(),
      departures: new Map(),
    };
    businesses.set(businessId, business);
    const { reports, connections, departures }: Business = business;

    connections.set(screenId, (connections.get(screenId) ?? 0) + 1);
    reports.set(screenId, reports.get(screenId) ?? null);
    onChange(businessId);

    let hasLeft = false;
    return {
      report(report) {
        if (hasLeft || JSON.stringify(report) === JSON.stringify(reports.get(screenId))) return;
        reports.set(screenId, report);
        onChange(businessId);
      },
      leave() {
        hasLeft = true;
        const remaining = (connections.get(screenId) ?? 1) - 1;
        connections.set(screenId, remaining);
        if (remaining > 0) return;

        const last = reports.get(screenId) ?? null;
        departures.set(screenId, sightingOf(businessId, screenId, last, new Date()));
        connections.delete(screenId);
        reports.delete(screenId);
        onChange(businessId);
      },
    };
  }

  return {
    attend,
    businessIds: () => [...businesses.keys()],
    reportsOf: (businessId) => businesses.get(businessId)?.reports ?? new Map(),
    departuresOf: (businessId) => businesses.get(businessId)?.departures ?? new Map(),
    forgetDeparture(departure) {
      const departures = businesses.get(departure.businessId)?.departures;
      if (departures?.get(departure._id) === departure) departures.delete(departure._id);
    },
    tidy(businessId) {
      const business = businesses.get(businessId);
      if (business?.reports.size === 0 && business.departures.size === 0)
        businesses.delete(businessId);
    },
  };
}
