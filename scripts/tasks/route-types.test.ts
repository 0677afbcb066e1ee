import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { sharedServer } from '#server/testing/server.ts';

const server = sharedServer();

test('the client is given a type for each route that a running server has, and no other', async () => {
  await promisify(execFile)('npm', ['run', 'routes']);
  const source = await readFile('client/data/routes.generated.ts', 'utf8');
  const typed = Array.from(source.matchAll(/^ {2}'(.+)': \{$/gm), ([, route]) => route);
  const served = server.routes.map(({ method, path }) => `${method.toUpperCase()} /api${path}`);

  expect([...typed, 'GET /api/openapi.json'].sort()).toEqual(served.sort());
});
