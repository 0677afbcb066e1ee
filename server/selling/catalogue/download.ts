import { inOwnTurn, inSlices } from '#server/platform/runtime/time-slices.ts';
import { jsonPart, tablePart } from '#server/platform/services/download.ts';
import type { DownloadPart, Table } from '#server/platform/services/download.ts';
import { delimiterFor } from '#shared/catalogue/price-list/cells.ts';
import { exportRows } from '#shared/catalogue/price-list/export.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import type { Context } from './service.ts';

const ROWS_A_TURN = 20;

/** A quick reader never makes the stream wait, so all the rows would go out in one turn. */
async function* fewAtATime(rows: string[][]): AsyncGenerator<string[]> {
  for (let start = 0; start < rows.length; start += ROWS_A_TURN) {
    yield* await inOwnTurn(() => rows.slice(start, start + ROWS_A_TURN));
  }
}

export async function priceListOf(
  { catalogues, shops }: Context,
  businessId: string,
  t: Translate,
): Promise<Table> {
  const catalogue = await catalogues.read(businessId);
  const rows = await inSlices(exportRows(t, catalogue, await shops.list(businessId)));
  return { delimiter: delimiterFor(catalogue.currency), rows: fewAtATime(rows) };
}

export const catalogueDownloads = (context: Context): DownloadPart[] => [
  tablePart(
    'price-list.csv',
    msg('Your products and prices, which you can import again.'),
    ({ businessId, t }) => priceListOf(context, businessId, t),
  ),
  jsonPart(
    'catalogue.json',
    msg('The whole catalogue, with its offers, choices and images.'),
    (businessId) => context.catalogues.read(businessId),
  ),
];
