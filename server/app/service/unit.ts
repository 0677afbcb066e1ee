import { StartupError } from '#server/platform/runtime/startup-error.ts';

/** How the server is to be run. Paths are absolute. */
export interface ServicePlan {
  user: string;
  node: string;
  script: string;
  workingFolder: string;
  dataFolder: string;
  backupFolder?: string;
  port: number;
  /** Anyone on the machine can read these. */
  environment: Record<string, string>;
  /** Present when some settings are secret. */
  secretsFile?: string;
}

/** A line break would begin another setting. */
function oneLine(text: string): string {
  if (!/\p{Cc}/u.test(text)) return text;
  throw new StartupError(
    'A folder’s name or a setting holds a line break or another control character. Remove it.',
  );
}

// systemd expands % everywhere, reads quotes only in lists, and expands $ only in commands.
const plain = (text: string): string => oneLine(text).replaceAll('%', '%%');
const quoted = (text: string): string => `"${plain(text).replace(/["\\]/g, '\\$&')}"`;
const argument = (text: string): string => quoted(text).replaceAll('$', () => '$$');

function commandOf({ node, script }: ServicePlan): string {
  // systemd refuses these characters in a program's own path, though not in its arguments.
  const launcher = /["'\\$]/.test(node) ? '/usr/bin/env ' : '';
  return `${launcher}${argument(node)} ${argument(script)}`;
}

function writesToSystem({ script, workingFolder, dataFolder, backupFolder = '' }: ServicePlan) {
  // A checkout builds itself when it has changed.
  const built = script.endsWith('start.js') ? script : '';
  return [built, workingFolder, dataFolder, backupFolder].some((path) =>
    /^\/(usr|boot|efi)(\/|$)/.test(path),
  );
}

export function unitFor(plan: ServicePlan): string {
  const { user, workingFolder, dataFolder, port, environment, secretsFile } = plan;
  const lines = [
    '[Unit]',
    'Description=Vitrine digital signage',
    'Wants=network-online.target',
    'After=network-online.target',
    `RequiresMountsFor=${quoted(dataFolder)}`,
    '# Nobody is near to start it by hand, so never give up.',
    'StartLimitIntervalSec=0',
    '',
    '[Service]',
    `User=${plain(user)}`,
    // A last space would be dropped, and a last backslash would join the next line.
    `WorkingDirectory=${plain(workingFolder).replace(/[ \\]$/, '$&/')}`,
    ...Object.entries(environment).map(([name, value]) => {
      return `Environment=${quoted(`${name}=${value}`)}`;
    }),
    ...(secretsFile ? [`EnvironmentFile=${plain(secretsFile)}`] : []),
    `ExecStart=${commandOf(plan)}`,
    'SyslogIdentifier=vitrine',
    'Restart=always',
    'RestartSec=5',
    '# Only the server is told to stop. It finishes its writes, and then stops its database.',
    'KillMode=mixed',
    'TimeoutStopSec=120',
    '# A conversion that runs out of memory must not take the server with it.',
    'OOMPolicy=continue',
    'LimitNOFILE=524288',
    'UMask=0077',
    ...(writesToSystem(plan) ? [] : ['ProtectSystem=true']),
    ...(port > 0 && port < 1024 ? ['AmbientCapabilities=CAP_NET_BIND_SERVICE'] : []),
    '',
    '[Install]',
    'WantedBy=multi-user.target',
  ];
  return `${lines.join('\n')}\n`;
}

/** In the form of `EnvironmentFile`, which quotes as a shell does. */
export function secretsFileFor(secrets: Record<string, string>): string {
  return Object.entries(secrets)
    .map(([name, value]) => `${name}="${oneLine(value).replace(/["\\`$]/g, '\\$&')}"\n`)
    .join('');
}
