import { CAN_WAIT_HEADER } from '#shared/protocol/can-wait.ts';

const STALL_MS = 20_000;
// A proxy may ask for any wait.
const LONGEST_WAIT_MS = 120_000;
const MEDIA_TYPE = /^(image\/|video\/|text\/vtt)/;

export interface Download {
  /** A number is how many milliseconds to wait, because many screens want this file at once. */
  file: Promise<Blob | number>;
  cancel: () => void;
}

/** Fetches a whole picture, video or subtitle file, or rejects. On old televisions `fetch` cannot be cancelled. */
export function download(url: string, canWait: boolean): Download {
  const request = new XMLHttpRequest();
  const cancel = (): void => request.abort();
  let stallTimer = setTimeout(cancel, STALL_MS);

  const file = new Promise<Blob | number>((resolve, reject) => {
    request.onprogress = () => {
      clearTimeout(stallTimer);
      stallTimer = setTimeout(cancel, STALL_MS);
    };
    request.onloadend = () => {
      clearTimeout(stallTimer);
      const body = request.response as Blob | null;
      const waitMs = Number(request.getResponseHeader('Retry-After')) * 1000;
      if (request.status === 429 && waitMs > 0) resolve(Math.min(waitMs, LONGEST_WAIT_MS));
      // A Wi-Fi network's sign-in page comes with status 200 too.
      else if (request.status === 200 && body?.size && MEDIA_TYPE.test(body.type)) resolve(body);
      else reject(new Error(`${url} was not downloaded (status ${request.status}).`));
    };
  });
  request.open('GET', url);
  // A second copy in the browser's cache would take the same room again, and outlast an eviction.
  request.setRequestHeader('Cache-Control', 'no-store');
  if (canWait) request.setRequestHeader(CAN_WAIT_HEADER, '1');
  request.responseType = 'blob';
  request.send();
  return { file, cancel };
}
