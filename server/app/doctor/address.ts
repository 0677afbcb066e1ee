import { isLoopback, urlOf } from '#server/platform/runtime/addresses.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { defect, ok, unchecked, warning, type Finding } from './finding.ts';
import { askArrival, describeReply, type Reply } from './probe.ts';
import { checkProxy } from './proxy.ts';

const DAY_MS = 24 * 60 * 60_000;
const RENEWAL_DAYS = 14;
const OWN_HOSTS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };
const PRIVATE_HOST =
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^\[f[cde]|\.(local|lan|internal|home\.arpa)$|^[^.:]+$/;

/** What answers at HOST and PORT, and at PUBLIC_URL. */
export interface Answers {
  own?: Reply;
  outer?: Reply;
}

const ownOrigin = ({ HOST, PORT }: Config): string => urlOf(OWN_HOSTS[HOST] ?? HOST, PORT);

export async function askServer(config: Config): Promise<Answers> {
  const [own, outer] = await Promise.all([
    config.PORT === 0 ? undefined : askArrival(ownOrigin(config)),
    config.PUBLIC_URL ? askArrival(config.PUBLIC_URL) : undefined,
  ]);
  return { own, outer };
}

export function judgeServer(config: Config, { own }: Answers): Finding {
  const origin = ownOrigin(config);
  if (!own) return warning('PORT is 0, so the port changes at each start.', 'Set PORT to 3000.');
  if (own.arrival) return ok(`Vitrine answers at ${origin}.`);
  if (own.failure === 'ECONNREFUSED') {
    const remedy = 'Start it. The service command has it start at every boot.';
    return warning(`Vitrine is not running at ${origin}.`, remedy);
  }
  if (own.status === 503)
    return warning(
      `${origin} answers 503, as Vitrine does while it starts.`,
      'Try again in a minute.',
    );
  return defect(
    `${origin} does not answer as this version of Vitrine (${describeReply(own)}).`,
    'Restart Vitrine. If another program has the port, set PORT to a free one. HOST must be this machine’s.',
  );
}

/** Who can use the address, as far as its form tells. */
export function judgeReach({ PUBLIC_URL, HOST }: Config): Finding[] {
  if (!PUBLIC_URL && isLoopback(HOST)) {
    const remedy = 'Set HOST=0.0.0.0, or set PUBLIC_URL to the address of your proxy.';
    return [warning('Only this computer can connect, so TVs and phones cannot.', remedy)];
  }
  if (!PUBLIC_URL) {
    const text = 'PUBLIC_URL is not set, so links hold this machine’s address, which may change.';
    return [warning(text, 'Set PUBLIC_URL to a lasting address before you print any QR code.')];
  }
  const { hostname, protocol } = new URL(PUBLIC_URL);
  if (isLoopback(hostname)) {
    const text = 'PUBLIC_URL means “this device”, so TVs and phones cannot use it.';
    return [warning(text, 'Set it to a name or address that they can reach.')];
  }
  if (PRIVATE_HOST.test(hostname)) {
    const text = 'PUBLIC_URL is a private address, which phones on mobile data cannot reach.';
    return [
      warning(text, 'That suits TVs in the shop. For phone orders, use a public name with https.'),
    ];
  }
  const outside = unchecked(
    'Whether other networks reach it cannot be seen from here.',
    `Open ${PUBLIC_URL} on a phone with Wi-Fi off.`,
  );
  if (protocol === 'https:') return [outside];
  const text = 'PUBLIC_URL is plain http, so passwords cross the internet unencrypted.';
  return [warning(text, 'Put a proxy with https, such as Caddy, in front of Vitrine.'), outside];
}

export function judgeDestination(config: Config, { own, outer }: Answers): Finding[] {
  const { PUBLIC_URL: url, MONGODB_URI } = config;
  if (!outer) return [];
  if (/CERT|SSL|TLS|SIGNATURE|EPROTO/.test(outer.failure ?? '')) {
    const remedy = 'Give the proxy a current certificate for that name, with its whole chain.';
    return [defect(`https fails at ${url} (${describeReply(outer)}).`, remedy)];
  }
  if (outer.failure === 'ENOTFOUND') {
    return [
      defect(`The name in ${url} is not known.`, 'Correct PUBLIC_URL, or add the name to DNS.'),
    ];
  }
  if (!own?.arrival) return [unchecked(`Where ${url} leads is checked while Vitrine runs.`)];
  if (!outer.arrival) {
    return [
      defect(
        `From this machine, ${url} does not lead to Vitrine (${describeReply(outer)}).`,
        `Have it pass every path to ${ownOrigin(config)}, with no redirect. Some routers let only outside callers through, so also try it on a phone.`,
      ),
    ];
  }
  if (outer.arrival.server === own.arrival.server) return [ok(`${url} leads to this very server.`)];
  const text = `${url} leads to another Vitrine.`;
  return [
    MONGODB_URI
      ? warning(text, 'That is right only if it shares this one’s database.')
      : defect(text, `Correct PUBLIC_URL, or point the proxy at ${ownOrigin(config)}.`),
  ];
}

export function judgeCertificate({ outer }: Answers): Finding[] {
  if (!outer?.certificateEndsAt) return [];
  const days = Math.floor((outer.certificateEndsAt - Date.now()) / DAY_MS);
  const text = `The certificate is trusted here. Days until it ends: ${days}.`;
  return [days < RENEWAL_DAYS ? warning(text, 'Check that the proxy renews it.') : ok(text)];
}

export async function checkPassage(config: Config, { outer }: Answers): Promise<Finding[]> {
  const { PUBLIC_URL, TRUST_PROXY } = config;
  if (PUBLIC_URL && outer?.arrival) return checkProxy(PUBLIC_URL, outer.arrival, outer.namesProxy);
  if (PUBLIC_URL) return [unchecked('This is checked once PUBLIC_URL leads to a running Vitrine.')];
  if (TRUST_PROXY === 0) return [unchecked('No proxy is named. If there is one, set PUBLIC_URL.')];
  return [
    warning(
      'TRUST_PROXY is set and PUBLIC_URL is not, so the proxy cannot be found.',
      'Set PUBLIC_URL to its address. With no proxy, unset TRUST_PROXY.',
    ),
  ];
}
