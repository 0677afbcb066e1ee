import { networkInterfaces } from 'node:os';
import { displayPath } from '#shared/protocol/pages.ts';
import type { DemoAccount } from './demo.ts';
import type { Config } from './platform/config.ts';

const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

const isLoopback = (host: string): boolean => /^(localhost|127\..*|::1)$/.test(host);

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

function networkAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  const found = addresses.find((each) => each?.family === 'IPv4' && !each.internal);
  return found?.address ?? '<this computer’s address>';
}

/** What the operator reads once the server is up. */
export function welcomeText(config: Config, port: number, demo?: DemoAccount): string {
  const { HOST, PUBLIC_URL, MONGODB_URI, DATA_DIR } = config;
  const here = PUBLIC_URL ?? urlOf(EVERY_ADDRESS.has(HOST) ? '127.0.0.1' : HOST, port);
  const isSpecific = !EVERY_ADDRESS.has(HOST) && !isLoopback(HOST);
  const fromTv = PUBLIC_URL ?? urlOf(isSpecific ? HOST : networkAddress(), port);
  const display = fromTv + displayPath(demo?.businessKey ?? '<business name>');

  const rows: [label: string, text: string][] = [['Open', here]];
  if (isLoopback(HOST) && !PUBLIC_URL) {
    rows.push(
      ['On a TV', 'Only this computer can connect for now. Start again with HOST=0.0.0.0,'],
      ['', `then open ${display}`],
    );
  } else {
    rows.push(['On a TV', display]);
  }
  rows.push(['Data', MONGODB_URI ? 'in the MongoDB at MONGODB_URI' : DATA_DIR]);
  if (demo) {
    rows.push(
      ['Demo display', here + displayPath(demo.businessKey)],
      ['Demo email', demo.email],
      ['Demo password', demo.password],
    );
  }

  const table = rows.map(([label, text]) => `  ${label.padEnd(15)}${text}`).join('\n');
  return `\nVitrine is running.\n\n${table}\n\nPress Ctrl-C to stop.`;
}
