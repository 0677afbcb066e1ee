import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Config } from './config.ts';

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

export interface Addresses {
  /** Works on the computer that runs the server. */
  here: string;
  /** Works on other devices. Absent when they cannot connect. */
  elsewhere?: string;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?)$/.test(host);
}

/** What a caller's address counts as in a limit. One IPv6 customer may be given a whole /56. */
export function networkOf(address: string): string {
  // Some proxies add the caller's port, which differs for each connection.
  const host = address.replace(/^(?:\[(.*)\]|([\d.]+)):\d+$/, '$1$2');
  const [plain = ''] = host.replace(/^::ffff:(?=\d+\.)/i, '').split('%');
  if (!isIPv6(plain)) return plain;
  const [before = [], after = []] = new URL(`http://[${plain}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - before.length - after.length }, () => '0');
  const digits = [...before, ...zeros, ...after].map((group) => group.padStart(4, '0')).join('');
  return `${digits.slice(0, 14)}/56`;
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function networkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((each) => each?.family === 'IPv4' && !each.internal)?.address;
}

/** From the settings and this machine alone. A request's Host header is the sender's to choose. */
export function addressesOf({ PUBLIC_URL, HOST }: Config, port: number): Addresses {
  if (PUBLIC_URL) {
    const isLocal = isLoopback(new URL(PUBLIC_URL).hostname);
    return { here: PUBLIC_URL, elsewhere: isLocal ? undefined : PUBLIC_URL };
  }
  if (isLoopback(HOST)) return { here: urlOf(HOST, port) };
  if (!EVERY_ADDRESS.has(HOST)) return { here: urlOf(HOST, port), elsewhere: urlOf(HOST, port) };
  const address = networkAddress();
  return { here: urlOf('127.0.0.1', port), elsewhere: address && urlOf(address, port) };
}

/** Where links in mail lead. */
export function linkOrigin({ here, elsewhere }: Addresses): string {
  return elsewhere ?? here;
}
