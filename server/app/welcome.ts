import { METRICS_PATH } from '#server/platform/http/metrics-server.ts';
import { addressesOf, networkAddress, urlOf } from '#server/platform/runtime/addresses.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { describeFfmpeg, type FfmpegState } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { displayPath, SCREEN_PATH } from '#shared/protocol/pages.ts';
import type { DemoAccount } from './demo.ts';

type Row = [label: string, text: string];

/** What the operator reads once the server is up. */
export function welcomeText(
  config: Config,
  { port, metricsPort }: { port: number; metricsPort?: number },
  ffmpeg: FfmpegState,
  demo?: DemoAccount,
): string {
  const { here, elsewhere } = addressesOf(config, port);
  const display = displayPath(demo?.businessKey ?? '<business name>');

  const rows: Row[] = [['Open', here]];
  if (elsewhere) {
    rows.push(['On a TV', elsewhere + display]);
  } else if (config.PUBLIC_URL) {
    rows.push(['On a TV', 'Start again with HOST=0.0.0.0, and a PUBLIC_URL that a TV can reach.']);
  } else {
    const later = urlOf(networkAddress() ?? '<this computer’s address>', port);
    rows.push(
      ['On a TV', 'Only this computer can connect for now. Start again with HOST=0.0.0.0,'],
      ['', `then open ${later}${display}`],
    );
  }
  rows.push(['Data', config.MONGODB_URI ? 'in the MongoDB at MONGODB_URI' : config.DATA_DIR]);
  rows.push(['Videos', describeFfmpeg(ffmpeg)]);
  if (metricsPort) rows.push(['Metrics', urlOf(config.METRICS_HOST, metricsPort) + METRICS_PATH]);
  if (demo) {
    rows.push(
      ['Demo display', here + display],
      ...Object.entries(demo.screenTokens).map(([name, token]): Row => [
        `Demo ${name}`,
        `${here}${SCREEN_PATH}#${token}`,
      ]),
      ['Demo email', demo.email],
      ['Demo password', demo.password],
    );
  }

  const table = rows.map(([label, text]) => `  ${label.padEnd(15)}${text}`).join('\n');
  return `\nVitrine is running.\n\n${table}\n\nPress Ctrl-C to stop.`;
}
