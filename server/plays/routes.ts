import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { playQuerySchema } from '#shared/plays/report.ts';
import { parse } from '#shared/protocol/parse.ts';
import { codeOf } from '../platform/startup-error.ts';
import type { Api } from '../transport/api.ts';
import { authorise } from '../transport/refuse.ts';
import type { Plays, Table } from './service.ts';

const PERMISSION = 'manage-screens';

// Excel needs the mark to read UTF-8. Text is quoted since some locales split cells at semicolons.
const CSV = {
  bom: true,
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: 'windows',
} as const;

export function addPlayRoutes(api: Api, plays: Plays): void {
  api.route({ method: 'get', path: '/plays', may: PERMISSION }, ({ member, request }) =>
    plays.report(member.businessId, parse(playQuerySchema, request.query)),
  );

  // On the router itself, since `route` answers only in JSON.
  function addExport(name: string, table: Table): void {
    api.router.get(`/plays/${name}.csv`, async (request, response) => {
      const { businessId } = authorise(request.user, PERMISSION);
      const query = parse(playQuerySchema, request.query);
      const rows = await table(businessId, query);
      response.attachment(`${name}-${query.from}-to-${query.to}.csv`);
      await pipeline(rows, stringify(CSV), response).catch((error: unknown) => {
        const wasCancelled = codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE';
        if (!wasCancelled) throw error;
      });
    });
  }

  addExport('daily-totals', plays.dailyTotals);
  addExport('every-play', plays.everyPlay);
}
