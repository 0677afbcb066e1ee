import { execFile, spawnSync } from 'node:child_process';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { createClient, fixturePath, signUp } from '#server/testing/client.ts';
import { checkReply } from '#server/testing/declared-replies.ts';
import { sharedServer } from '#server/testing/server.ts';

const run = promisify(execFile);
const server = sharedServer();

describe('the OpenAPI document', () => {
  let document;
  let operations;
  beforeAll(async () => {
    document = await createClient(server.url).ok('GET', '/api/openapi.json');
    const all = Object.values(document.paths).flatMap(Object.values);
    operations = Object.fromEntries(all.map((each) => [each.operationId, each]));
  });

  test('is valid OpenAPI 3.1, with an operation of its own for each route', async () => {
    const file = join(server.config.DATA_DIR, 'openapi.json');
    await writeFile(file, JSON.stringify(document));
    const { stdout } = await run('node_modules/.bin/validate-api', [file]);
    expect(JSON.parse(stdout)).toEqual({ valid: true });
    expect(document.openapi).toBe('3.1.0');
    expect(Object.keys(operations)).toHaveLength(
      server.routes.filter(({ isUnlisted }) => !isUnlisted).length,
    );
  });

  test('keeps the operation ids that generated clients call', () => {
    const released = `getPublicFeed listFeeds addFeed changeFeed removeFeed addItem changeItem
      removeItem moveItem copyItem uploadMedia getStorageUse getMedia listScreens
      addScreen changeScreen removeScreen renewScreenLink commandScreen
      commandShopScreens beginPairing checkPairing listShops addShop changeShop
      removeShop listTakeovers startTakeover endTakeover getPlayReport
      exportDailyTotals exportEveryPlay getSession signUp signIn signOut
      sendResetLink checkResetLink resetPassword goToGoogle returnFromGoogle
      getGoogleNewcomer signUpWithGoogle linkGoogleToAccount changePassword
      changeBusiness deleteBusiness listTokens createToken revokeToken describeApi
      probeDatabase probeFileStore`;
    expect(Object.keys(operations)).toEqual(expect.arrayContaining(released.split(/\s+/)));
  });

  test('says who may call a route, what it takes and what it answers', () => {
    const { addItem, moveItem, createToken, signIn, uploadMedia, exportEveryPlay } = operations;
    expect(addItem).toMatchObject({
      tags: ['Items'],
      security: [{ apiToken: [] }, { session: [] }],
      parameters: [{ name: 'feedId' }, { name: 'Idempotency-Key', in: 'header' }],
      requestBody: { required: true },
    });
    expect(addItem.responses[201].content['application/json'].schema).toEqual({
      $ref: '#/components/schemas/Feed',
    });
    expect(moveItem.requestBody.required).toBe(false);
    expect(createToken.security).toEqual([{ session: [] }]);
    expect(signIn.security).toEqual([]);
    expect(Object.keys(uploadMedia.requestBody.content)).toEqual(['multipart/form-data']);
    expect(Object.keys(exportEveryPlay.responses[200].content)).toEqual(['text/csv']);
    expect(Object.keys(operations.goToGoogle.responses)).toEqual(['302', '4XX', '5XX']);
    expect(document.components.schemas.Error.required).toEqual(['error']);
    expect(document.components.schemas.Feed).not.toHaveProperty('additionalProperties');
  });

  test('is held true by the test client, which refuses a reply that differs from it', () => {
    const check = (status, body) => () =>
      checkReply(server.routes, 'GET', '/api/storage', { status, body, headers: undefined });
    const use = { usedBytes: 1, quotaBytes: 2 };
    expect(check(200, use)).not.toThrow();
    expect(check(201, use)).toThrow('undeclared status');
    expect(check(200, { usedBytes: 1 })).toThrow('quotaBytes');
    expect(check(200, { ...use, secret: 3 })).toThrow('secret');
    expect(check(400, { error: 'no' })).toThrow('does not fit');
  });
});

const hasTools = spawnSync('bash', ['-c', 'curl --json {} --version && jq --version']).status === 0;
const standIn = (name) =>
  `${name}() { node "${resolve(`server/testing/stand-ins/${name}.js`)}" "$@"; }`;

test(`the documented examples work, run by ${hasTools ? 'curl and jq' : 'stand-ins for curl and jq'}`, async () => {
  const page = await readFile('docs/reference/api-examples.md', 'utf8');
  // The first block holds the reader's own address and token.
  const [, ...examples] = Array.from(page.matchAll(/```sh\n(.*?)```/gs), ([, code]) => code);
  const owner = await signUp(server.url);
  const { token } = await owner.ok('POST', '/api/tokens', { name: 'Examples' });
  const cwd = server.config.DATA_DIR;
  await copyFile(fixturePath('plain.jpg'), join(cwd, 'photo.jpg'));

  const script = [
    'set -euo pipefail',
    ...(hasTools ? [] : ['curl', 'jq'].map(standIn)),
    ...examples,
  ];
  const env = { PATH: process.env.PATH, VITRINE: server.url, TOKEN: token };
  const { stdout } = await run('bash', ['-c', script.join('\n')], { cwd, env });

  expect(stdout).toContain('"title":"Fresh today"');
  expect((await owner.feed()).items).toMatchObject([
    { content: { title: 'Lunch menu', scheduleType: 'daily' } },
  ]);
  expect(stdout).toMatch(/"title":"Sold out".*?"status":"paused"/);
  expect(await owner.ok('GET', '/api/screens')).toMatchObject([{ name: 'Window', rotation: 90 }]);
  expect(stdout).toContain(`/screen#`);
  expect(await server.db.collection('takeovers').countDocuments()).toBe(1);
  expect(await owner.ok('GET', '/api/takeovers')).toEqual([]);
  expect(await readFile(join(cwd, 'plays.csv'), 'utf8')).toContain('Screen');
});
