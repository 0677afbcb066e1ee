import { playReportReply } from '#shared/plays/replies.ts';
import { playQuerySchema } from '#shared/plays/report.ts';
import type { Api } from '../transport/api.ts';
import type { Plays, Table } from './service.ts';

const report = { method: 'get', may: 'manage-screens', query: playQuerySchema } as const;

export function addPlayRoutes({ route }: Api, plays: Plays): void {
  route(
    { ...report, path: '/plays', summary: 'Get a play report', reply: playReportReply },
    ({ member, query }) => plays.report(member.businessId, query),
  );

  function addExport(name: string, summary: string, table: Table): void {
    route(
      { ...report, path: `/plays/${name}.csv`, summary, reply: 'csv' },
      async ({ member, query }) => ({
        fileName: `${name}-${query.from}-to-${query.to}.csv`,
        rows: await table(member.businessId, query),
      }),
    );
  }

  addExport('daily-totals', 'Export daily totals', plays.dailyTotals);
  addExport('every-play', 'Export every play', plays.everyPlay);
}
