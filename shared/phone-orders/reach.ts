/** From where a phone could open an address: nowhere, the server's own network, or anywhere. */
export const PHONE_REACHES = ['none', 'wifi', 'public'] as const;
export type PhoneReach = (typeof PHONE_REACHES)[number];

/** Shared code has no `URL`. A name may end in a dot. */
const HOST_IN_URL = /^https?:\/\/([^/]+?)\.?(:\d+)?(\/|$)/;

/** On a phone, these are the phone itself. */
const OWN_HOST = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:127\.[\d.]+\])$/;

/** Private, link-local and carrier-grade ranges. */
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]|fe[89ab])[\da-f]:/;
/** A name with no dot, or with an ending that the internet does not have. */
const PRIVATE_NAME = /^[^.[]+$|\.(local|localdomain|lan|home|internal|home\.arpa|fritz\.box)$/;

/** Judged by the address alone, so a firewall can still stand in the way. */
export function phoneReachOf(url: string): PhoneReach {
  const [, host = ''] = HOST_IN_URL.exec(url.toLowerCase()) ?? [];
  if (OWN_HOST.test(host)) return 'none';
  const isPrivate = [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((each) => each.test(host));
  return isPrivate ? 'wifi' : 'public';
}
