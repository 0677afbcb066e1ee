import { expect, test } from '@jest/globals';
import { signUp } from '../testing/client.ts';
import { download } from '../testing/media.ts';
import { sharedServer, startServer } from '../testing/server.ts';

const server = sharedServer();

test('an upload stored in format 1 is still served after an upgrade', async () => {
  const { id, url } = await (await signUp(server.url)).upload('plain.jpg');
  const picture = await download(server, url);
  const records = server.db.collection('media');
  const { businessId, kind, fileName, files } = await records.findOne({ _id: id });
  const { blobId, bytes, contentType } = files[0];
  await records.replaceOne({ _id: id }, { businessId, kind, fileName, blobId, bytes, contentType });
  await server.db.collection('meta').updateOne({ _id: 'format' }, { $set: { version: 1 } });

  const upgraded = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  expect(await download(upgraded, url).finally(upgraded.close)).toEqual(picture);
});
