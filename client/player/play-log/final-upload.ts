import { within } from '#client/data/retry.ts';
import type { PathOf } from '#client/data/http.ts';
import type { PlayBatch } from '#shared/reports/plays/batch.ts';
import { MIN_UPLOAD_MS } from '#shared/reports/plays/limits.ts';
import { ignore, isFields } from '../guards.ts';
import { createStoredValue } from '../storage/stored-value.ts';
import { ANSWER_MS } from './play-log.ts';
import { createBatchQueue, type BatchQueue } from './queue.ts';

/** The token of each removed screen that still holds plays, by the screen's id. */
const storedTokens = createStoredValue('removed-screens');

function readTokens(): Record<string, unknown> {
  const tokens = storedTokens.read();
  return isFields(tokens) ? tokens : {};
}

/** Whether the server has settled the batch, by counting it or by refusing it for good. */
async function send(token: string, batch: string): Promise<boolean> {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const path: PathOf<'POST'> = '/api/plays';
  const response = await fetch(path, { method: 'POST', headers, body: batch });
  // A proxy or a Wi-Fi portal may answer with any status, but not with the server's JSON.
  await response.json();
  return [200, 400, 401].indexOf(response.status) >= 0;
}

/** Uploads what a removed screen still holds, and keeps trying for as long as the page lasts. */
export async function uploadLastPlays(
  screenId: string,
  token: string,
  queue: BatchQueue = createBatchQueue(screenId),
): Promise<void> {
  storedTokens.write({ ...readTokens(), [screenId]: token });
  // The second call takes the batches that earlier pages left open.
  await within(ANSWER_MS, queue.restore().then(queue.restore)).catch(ignore);
  for (let batch = queue.oldest(); batch; batch = queue.oldest()) {
    const isSettled = await within(ANSWER_MS, send(token, batch)).catch(ignore);
    if (isSettled) queue.remove((JSON.parse(batch) as PlayBatch).id);
    else await new Promise((resolve) => setTimeout(resolve, MIN_UPLOAD_MS));
  }
  const { [screenId]: _token, ...others } = readTokens();
  if (Object.keys(others).length > 0) storedTokens.write(others);
  else storedTokens.erase();
}

/** Carries on with what an earlier page did not finish. */
export function resumeLastUploads(): void {
  const tokens = readTokens();
  for (const screenId of Object.keys(tokens))
    void uploadLastPlays(screenId, String(tokens[screenId]));
}
