import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Screen } from '#shared/screens/screen.ts';

/** A screen reports its last error for good, but one that has not come again is history. */
const RECENT_ERROR_MS = 15 * MINUTE_MS;

export const CONDITIONS = {
  online: { label: 'Online', tone: 'success', isTrouble: false },
  new: { label: 'Not connected yet', tone: 'info', isTrouble: false },
  resting: { label: 'Off, shop closed', tone: 'neutral', isTrouble: false },
  offline: { label: 'Offline', tone: 'danger', isTrouble: true },
  failing: { label: 'Playback error', tone: 'warning', isTrouble: true },
  empty: { label: 'Nothing on air', tone: 'warning', isTrouble: true },
  unsupported: { label: 'Browser too old', tone: 'warning', isTrouble: true },
} as const;

export type Condition = keyof typeof CONDITIONS;

export function conditionOf(screen: Screen, isShopOpen: boolean, now: number): Condition {
  const { online, lastSeenAt, report } = screen;
  if (!online) {
    if (lastSeenAt === null) return 'new';
    return isShopOpen ? 'offline' : 'resting';
  }
  if (report?.showing === 'unsupported') return 'unsupported';
  if (report?.lastError && now - Date.parse(report.lastError.at) < RECENT_ERROR_MS)
    return 'failing';
  return isShopOpen && report?.showing === 'nothing' ? 'empty' : 'online';
}
