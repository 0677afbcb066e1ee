import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Response } from 'express';
import { codeOf } from '../runtime/startup-error.ts';
import { nowOrInSlices } from '../runtime/time-slices.ts';
import type { Archive } from '../services/download.ts';
import { csvText } from './csv-text.ts';
import { jsonBytes } from './json-bytes.ts';
import type { Call, CsvFile, Route, RouteSpec } from './route.ts';
import { sendZip } from './send-zip.ts';

type Caller = Pick<Call<RouteSpec>, 'response' | 't'>;

async function sendCsv({ response, t }: Caller, file: CsvFile): Promise<void> {
  response.attachment(file.fileName);
  await pipeline(csvText(file, t), response).catch((error: unknown) => {
    const wasCancelled = codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!wasCancelled) throw error;
  });
}

async function sendArchive({ response, t }: Caller, archive: Archive | null): Promise<void> {
  if (archive) await sendZip(response.attachment(archive.fileName), archive.files, t);
  else response.type('zip').end();
}

async function sendJson(response: Response, result: unknown): Promise<void> {
  response.type('json').send(await nowOrInSlices(jsonBytes(result)));
}

const compress = promisify(gzip);
const encoded = new WeakMap<object, ReturnType<typeof encode>>();

async function encode(result: object): Promise<{ json: Buffer; compressed: Buffer }> {
  const json = await nowOrInSlices(jsonBytes(result));
  return { json, compressed: await compress(json) };
}

async function sendCompressed(response: Response, result: object): Promise<void> {
  const forms = encoded.get(result) ?? encode(result);
  encoded.set(result, forms);
  const { json, compressed } = await forms;
  response.type('json').vary('Accept-Encoding');
  if (response.req.acceptsEncodings('gzip'))
    response.set('Content-Encoding', 'gzip').end(compressed);
  else response.end(json);
}

/** Sends a handler's result in the form that its route declares. */
export async function sendReply(call: Caller, route: Route, result: unknown): Promise<void> {
  if (route.reply === 'csv') await sendCsv(call, result as CsvFile);
  else if (route.reply === 'zip') await sendArchive(call, result as Archive | null);
  else if (route.reply === 'redirect') call.response.redirect(route.status, result as string);
  else if (route.reply === 'headers') call.response.status(route.status).set(result).end();
  else if (route.isCompressed)
    await sendCompressed(call.response.status(route.status), result as object);
  else await sendJson(call.response.status(route.status), result);
}
