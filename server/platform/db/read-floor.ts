import { ServerType, Timestamp, type MongoClient } from 'mongodb';
import { APP_NAME } from './transaction.ts';

const LONGEST_HOLD_MS = 5000;

interface Hello {
  isWritablePrimary?: boolean;
  lastWrite?: { opTime: { ts: Timestamp }; majorityOpTime?: { ts: Timestamp } };
}

const committedIn = ({ lastWrite }: Hello): Timestamp =>
  lastWrite?.majorityOpTime?.ts ?? new Timestamp(0n);

/**
 * A primary whose secondaries answer but copy nothing stays primary, and would hold reads for good.
 * A time limit on every read would also cut short the reports and backups that are merely long.
 */
async function endHeldReads(client: MongoClient): Promise<void> {
  const admin = client.db('admin');
  const isHeld = {
    appName: APP_NAME,
    microsecs_running: { $gt: LONGEST_HOLD_MS * 1000 },
    'command.readConcern.afterClusterTime': { $gt: committedIn(await admin.command({ hello: 1 })) },
  };
  const held = admin.aggregate<{ opid: number }>([{ $currentOp: {} }, { $match: isHeld }]);
  for await (const { opid } of held) await admin.command({ killOp: 1, op: opid });
}

/**
 * A new primary has every write that was acknowledged, but its majority reads can lack the last
 * ones until it commits a write of its own (SERVER-53813). So each read names the last write that
 * the primary had when it was first seen, and MongoDB holds the read until that is committed.
 */
export function keepReadFloor(
  client: MongoClient,
  firstHello: Hello,
  createSpareClient: () => MongoClient,
): void {
  const hellos = new Map<string, Hello>();
  let floor: Timestamp | undefined;
  let dueAt = 0;

  // The driver sends this one object with every read, also with one that it retries after a
  // failover. Its own way to name a time is a session, which parallel reads cannot share.
  function readAfter(hello: Hello | undefined): void {
    floor = hello?.lastWrite?.opTime.ts;
    dueAt = performance.now() + LONGEST_HOLD_MS;
    if (client.readConcern) Object.assign(client.readConcern, { afterClusterTime: floor });
  }

  const isOverdue = (hello: Hello): boolean =>
    hello.isWritablePrimary === true &&
    performance.now() > dueAt &&
    floor?.greaterThan(committedIn(hello)) === true;

  readAfter(firstHello);
  client.on('serverHeartbeatSucceeded', ({ connectionId, reply }) => {
    hellos.set(connectionId, reply);
    if (!isOverdue(reply)) return;
    // Held reads may have all of this client's connections. After a failure, the next beat tries.
    const spare = createSpareClient();
    endHeldReads(spare)
      .finally(() => spare.close())
      .catch(() => undefined);
  });
  // This follows the heartbeat that brought the news, before anything is sent to the new primary.
  client.on('topologyDescriptionChanged', ({ previousDescription, newDescription }) => {
    for (const [address, server] of newDescription.servers) {
      const isNews = server !== previousDescription.servers.get(address);
      if (isNews && server.type === ServerType.RSPrimary) readAfter(hellos.get(address));
    }
  });
}
