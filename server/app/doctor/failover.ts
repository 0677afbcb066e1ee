import type { Db } from 'mongodb';
import { z } from 'zod';
import { MEMBER_PARAMETERS, SET_SETTINGS } from '#server/platform/db/failover-settings.ts';
import { ok, unchecked, warning, type Finding } from './finding.ts';

const GUIDE = 'See “The replica set” in docs/running/several-servers.md.';

const helloSchema = z.object({ hosts: z.array(z.string()) });
const configSchema = z.object({ config: z.object({ settings: z.looseObject({}) }) });

/** Less than what is asked for is quicker still. */
export function judgeFailover(actual: Record<string, unknown>): Finding {
  const advised = Object.entries({ ...SET_SETTINGS, ...MEMBER_PARAMETERS });
  const hidden = advised.map(([name]) => name).filter((name) => actual[name] === undefined);
  if (hidden.length > 0) return unchecked(`MongoDB does not show ${hidden.join(', ')}.`, GUIDE);
  const changes = advised
    .filter(([name, wanted]) => Number(actual[name]) > wanted)
    .map(([name, wanted]) => `${name} to ${wanted}`);
  if (changes.length === 0) {
    return ok('The primary has the settings for a quick failover. Other members were not read.');
  }
  return warning(
    'If the primary lost power, saving would stall or crawl for about half a minute.',
    `If the members share a local network, set ${changes.join(', ')}. ${GUIDE}`,
  );
}

export async function checkFailover(db: Db): Promise<Finding[]> {
  const admin = db.admin();
  const { hosts } = helloSchema.parse(await admin.command({ hello: 1 }));
  // A set of one has nothing to fail over to.
  if (hosts.length < 2) return [];
  try {
    const { config } = configSchema.parse(await admin.command({ replSetGetConfig: 1 }));
    const parameters = await admin.command({ getParameter: '*' });
    return [judgeFailover({ ...config.settings, ...parameters })];
  } catch {
    const text = 'The failover settings could not be read, which needs the clusterMonitor role.';
    return [unchecked(text, GUIDE)];
  }
}
