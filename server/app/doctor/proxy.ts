import type { Arrival } from '#server/platform/http/arrival.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { defect, ok, unchecked, warning, type Finding } from './finding.ts';
import { announceBody, describeReply, openWebSocket } from './probe.ts';

const UPLOAD_MB = 100;

export function judgeTrust(arrival: Arrival, isHttps: boolean, namesProxy = false): Finding[] {
  const { proxies, trustedProxies, isSecure } = arrival;
  const entries = proxies === 1 ? '1 address' : `${proxies} addresses`;
  const text = `Requests arrive with ${entries} in X-Forwarded-For, and TRUST_PROXY is ${trustedProxies}.`;
  const correct = `Set TRUST_PROXY=${proxies}, and restart Vitrine.`;
  // Vitrine speaks only plain http, so https proves that there is a proxy.
  if (proxies === 0 && (isHttps || namesProxy)) {
    const remedy =
      'Have the proxy send X-Forwarded-For and X-Forwarded-Proto, and set TRUST_PROXY=1.';
    return [
      defect('The proxy does not say who is calling, so all visitors share one limit.', remedy),
    ];
  }
  if (proxies > trustedProxies) return [defect(`${text} All visitors share one limit.`, correct)];
  if (proxies < trustedProxies) {
    const remedy = `${correct} If a proxy is not counted here, have it add to X-Forwarded-For instead.`;
    return [defect(`${text} A visitor can pose as any address.`, remedy)];
  }
  if (isHttps && !isSecure) {
    const remedy = 'Have the proxy send X-Forwarded-Proto.';
    return [ok(text), warning('Vitrine is not told that requests came by https.', remedy)];
  }
  return [ok(text)];
}

async function checkWebSocket(origin: string): Promise<Finding> {
  const reply = await openWebSocket(origin);
  if (reply.status === 101) return ok('WebSockets get through.');
  return defect(
    `WebSockets do not get through (${describeReply(reply)}).`,
    'Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1.',
  );
}

async function checkUpload(origin: string): Promise<Finding> {
  const reply = await announceBody(origin, UPLOAD_MB * MEGABYTE);
  if (reply.arrival) return ok(`The start of a ${UPLOAD_MB} MB upload gets through.`);
  if (reply.status === 413) {
    const remedy = 'Raise its limit. In nginx: client_max_body_size 110m;';
    return defect(`The proxy refuses an upload of ${UPLOAD_MB} MB.`, remedy);
  }
  return unchecked(
    `The start of a ${UPLOAD_MB} MB upload was not passed on (${describeReply(reply)}). The proxy may wait for all of it.`,
    'Upload a large video to be sure.',
  );
}

/** Checks whatever stands between an address and the Vitrine that has answered there. */
export async function checkProxy(
  origin: string,
  arrival: Arrival,
  namesProxy?: boolean,
): Promise<Finding[]> {
  const passage = await Promise.all([checkWebSocket(origin), checkUpload(origin)]);
  return [...judgeTrust(arrival, origin.startsWith('https:'), namesProxy), ...passage];
}
