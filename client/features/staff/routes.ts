import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { HISTORY_PATH, STAFF_PATH } from '#shared/protocol/pages.ts';

export const STAFF_ROUTES = [
  lazyPage(STAFF_PATH, async () => (await import('./team/staff-page.tsx')).StaffPage),
  lazyPage(HISTORY_PATH, async () => (await import('./history/history-page.tsx')).HistoryPage),
];
