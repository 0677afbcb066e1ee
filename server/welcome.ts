import { displayPath } from '#shared/protocol/pages.ts';
import type { DemoAccount } from './demo.ts';
import { addressesOf, networkAddress, urlOf } from './platform/addresses.ts';
import type { Config } from './platform/config.ts';
import { describeFfmpeg, type FfmpegState } from './platform/programs/find-ffmpeg.ts';

/** What the operator reads once the server is up. */
export function welcomeText(
  config: Config,
  port: number,
  ffmpeg: FfmpegState,
  demo?: DemoAccount,
): string {
  const { here, elsewhere } = addressesOf(config, port);
  const display = displayPath(demo?.businessKey ?? '<business name>');

  const rows: [label: string, text: string][] = [['Open', here]];
  if (elsewhere) {
    rows.push(['On a TV', elsewhere + display]);
  } else {
    const later = urlOf(networkAddress() ?? '<this computer’s address>', port);
    rows.push(
      ['On a TV', 'Only this computer can connect for now. Start again with HOST=0.0.0.0,'],
      ['', `then open ${later}${display}`],
    );
  }
  rows.push(['Data', config.MONGODB_URI ? 'in the MongoDB at MONGODB_URI' : config.DATA_DIR]);
  rows.push(['Videos', describeFfmpeg(ffmpeg)]);
  if (demo) {
    rows.push(
      ['Demo display', here + display],
      ['Demo email', demo.email],
      ['Demo password', demo.password],
    );
  }

  const table = rows.map(([label, text]) => `  ${label.padEnd(15)}${text}`).join('\n');
  return `\nVitrine is running.\n\n${table}\n\nPress Ctrl-C to stop.`;
}
