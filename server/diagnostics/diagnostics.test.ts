import { describe, expect, test } from '@jest/globals';
import { ObjectId } from 'mongodb';
import { PROBED_STORES } from '#shared/protocol/connection-test.ts';
import { createClient } from '../testing/client.ts';
import { eventually } from '../testing/eventually.ts';
import { sharedServer, startServer } from '../testing/server.ts';
import { PROBES_PER_MINUTE } from './routes.ts';

const COLLECTIONS = ['probes', 'probes.files', 'probes.chunks'];

const probe = ({ url }, store, body?) =>
  createClient(url).request('POST', `/api/connection-test/${store}`, body);

const countProbes = ({ db }) =>
  Promise.all(COLLECTIONS.map((name) => db.collection(name).countDocuments()));

describe('a probe', () => {
  const server = sharedServer();

  test.each(PROBED_STORES)('of the %s is timed, and leaves nothing behind', async (store) => {
    const { status, body } = await probe(server, store, { note: 'from a visitor' });
    expect(status).toBe(200);
    expect(body.milliseconds).toBeGreaterThan(0);
    expect(await countProbes(server)).toEqual([0, 0, 0]);
  });

  test('is removed once it has expired, if its server died', async () => {
    for (const id of [ObjectId.createFromTime(Date.now() / 1000 - 120), new ObjectId()]) {
      await server.db.collection('probes').insertOne({ _id: id });
      await server.db.collection('probes.files').insertOne({ _id: id });
      await server.db.collection('probes.chunks').insertOne({ files_id: id, n: 0 });
    }
    const restarted = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
    try {
      await eventually(async () => expect(await countProbes(server)).toEqual([1, 1, 1]));
    } finally {
      await restarted.close();
    }
  });
});

describe('a visitor', () => {
  const server = sharedServer();

  test('has a limited number of probes of each store', async () => {
    const burst = Array.from({ length: PROBES_PER_MINUTE }, () => probe(server, 'database'));
    for (const { status } of await Promise.all(burst)) expect(status).toBe(200);
    expect((await probe(server, 'database')).body.error.code).toBe('too-many-requests');
    expect((await probe(server, 'file-store')).status).toBe(200);
  });
});
