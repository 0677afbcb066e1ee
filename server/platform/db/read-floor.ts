import { ServerType, type MongoClient, type Timestamp } from 'mongodb';

interface Hello {
  lastWrite?: { opTime: { ts: Timestamp } };
}

/**
 * A new primary has every write that was acknowledged, but its majority reads can lack the last
 * ones until it commits a write of its own (SERVER-53813). So each read names the last write that
 * the primary had when it was first seen, and MongoDB holds the read until that is committed.
 */
export function keepReadFloor(client: MongoClient, firstHello: Hello): void {
  const hellos = new Map<string, Hello>();

  // The driver sends this one object with every read, also with one that it retries after a
  // failover. Its own way to name a time is a session, which parallel reads cannot share.
  function readAfter(hello: Hello | undefined): void {
    const afterClusterTime = hello?.lastWrite?.opTime.ts;
    if (client.readConcern) Object.assign(client.readConcern, { afterClusterTime });
  }

  readAfter(firstHello);
  client.on('serverHeartbeatSucceeded', ({ connectionId, reply }) => {
    hellos.set(connectionId, reply);
  });
  // This follows the heartbeat that brought the news, before anything is sent to the new primary.
  client.on('topologyDescriptionChanged', ({ previousDescription, newDescription }) => {
    for (const [address, server] of newDescription.servers) {
      const isNews = server !== previousDescription.servers.get(address);
      if (isNews && server.type === ServerType.RSPrimary) readAfter(hellos.get(address));
    }
  });
}
