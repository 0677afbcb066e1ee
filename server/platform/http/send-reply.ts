import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Response } from 'express';
import type { Decimal } from '#shared/core/csv-cell.ts';
import { codeOf } from '../runtime/startup-error.ts';
import type { CsvFile, Route } from './route.ts';

const decimalText = ({ value, places }: Decimal): string => value.toFixed(places);

// Excel needs the mark to read UTF-8. Text is quoted since some locales split cells at semicolons.
export const CSV = {
  bom: true,
  cast: { object: (cell: object): string => decimalText(cell as Decimal) },
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: 'windows',
} as const;

async function sendCsv(response: Response, file: CsvFile): Promise<void> {
  const { fileName, delimiter = ',', rows } = file;
  response.attachment(fileName);
  await pipeline(rows, stringify({ ...CSV, delimiter }), response).catch((error: unknown) => {
    const wasCancelled = codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!wasCancelled) throw error;
  });
}

/** Sends a handler's result in the form that its route declares. */
export async function sendReply(response: Response, route: Route, result: unknown): Promise<void> {
  if (route.reply === 'csv') await sendCsv(response, result as CsvFile);
  else if (route.reply === 'redirect') response.redirect(route.status, result as string);
  else response.status(route.status).json(result);
}
