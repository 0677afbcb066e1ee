import { Router, type Response } from 'express';
import { networkOf } from '#server/platform/runtime/addresses.ts';
import { CAN_WAIT_HEADER } from '#shared/protocol/can-wait.ts';
import type { MediaLibrary } from './service.ts';

const UNSATISFIABLE = -1;

/** Resolves once the bytes have left, and rejects if the other end hangs up first. */
function writeTo(response: Response, bytes: Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    // Node does not call back for a write to a socket that is just closing.
    response.once('close', reject).write(bytes, (error) => {
      response.off('close', reject);
      if (error) reject(error);
      else resolve();
    });
  });
}

/** Serves stored files, whole or in the ranges with which browsers read video. */
export function createFileRoutes(media: MediaLibrary): Router {
  return Router().get('/:mediaId{/:role}', async (request, response) => {
    const { mediaId, role = 'main' } = request.params;
    const file = await media.open(mediaId, role);

    const ranges = request.range(file.bytes, { combine: true });
    if (ranges === UNSATISFIABLE) {
      response.set({ 'Content-Range': `bytes */${file.bytes}`, 'Cache-Control': 'no-store' });
      response.status(416).end();
      return;
    }

    response.set({
      'Accept-Ranges': 'bytes',
      'Cache-Control':
        request.get('Cache-Control') === 'no-store'
          ? 'no-store'
          : 'public, max-age=31536000, immutable',
      ETag: `"${mediaId}"`,
    });
    if (request.fresh) {
      response.status(304).end();
      return;
    }

    const hasBody = request.method !== 'HEAD';
    const canWait = hasBody && request.get(CAN_WAIT_HEADER);
    const turn = canWait ? file.takeTurn(networkOf(request.ip ?? '')) : undefined;
    if (turn && 'waitSeconds' in turn) {
      response.removeHeader('ETag');
      response.set({ 'Retry-After': String(turn.waitSeconds), 'Cache-Control': 'no-store' });
      response.status(429).end();
      return;
    }

    // A malformed request, or one for several ranges, may be answered with the whole file.
    const isOneRange = typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1;
    const part = isOneRange ? ranges[0] : undefined;
    const { start, end } = part ?? { start: 0, end: file.bytes - 1 };
    if (part) response.status(206).set('Content-Range', `bytes ${start}-${end}/${file.bytes}`);
    response.set({ 'Content-Type': file.contentType, 'Content-Length': String(end - start + 1) });

    try {
      if (hasBody) await file.send({ start, end }, (bytes) => writeTo(response, bytes));
      response.end();
    } catch {
      // Either end can fail. The response is then cut short, and a browser asks for the rest.
      response.destroy();
    } finally {
      turn?.end();
    }
  });
}
