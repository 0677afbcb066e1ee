import { Readable } from 'node:stream';
import type { Api } from '#server/platform/http/api.ts';
import { SALES_EXPORTS, salesQuerySchema, salesReportReply } from '#shared/reports/sales/sales.ts';
import type { SalesExport } from '#shared/reports/sales/sales.ts';
import type { Sales } from './service.ts';
import { TABLES } from './tables.ts';

const spec = {
  method: 'get',
  may: 'see-sales',
  keepsToLimits: true,
  query: salesQuerySchema,
} as const;

const SUMMARIES: Record<SalesExport, string> = {
  days: 'Export sales by day',
  hours: 'Export orders by hour',
  products: 'Export sales by product',
  pairs: 'Export products bought together',
  adverts: 'Export adverts beside sales',
  taxes: 'Export tax by day and rate',
  offers: 'Export sales by offer',
  choices: 'Export how often each choice was made',
  channels: 'Export sales by kiosk and by phone',
  codes: 'Export the orders that began from each code',
};

export function addSalesRoutes({ route }: Api, sales: Sales): void {
  route(
    { ...spec, path: '/sales', summary: 'Get a sales report', reply: salesReportReply },
    ({ member, query }) => sales.report(member, query, Date.now()),
  );

  for (const name of SALES_EXPORTS) {
    route(
      { ...spec, path: `/sales/${name}.csv`, summary: SUMMARIES[name], reply: 'csv' },
      async ({ member, query }) => {
        const report = await sales.report(member, query, Date.now());
        return {
          fileName: `sales-${name}-${report.from}-to-${report.to}.csv`,
          rows: Readable.from(TABLES[name](report)),
        };
      },
    );
  }
}
