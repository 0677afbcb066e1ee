import { readFile } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { createClient, newAccount, signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay, connectEditor } from '#server/testing/sockets.ts';

const server = sharedServer();
const get = (path) => createClient(server.url).request('GET', path);

describe('the Origin check', () => {
  test.each(['https://example.com', 'null', 'http://127.0.0.1:1'])('refuses %s', async (origin) => {
    const owner = await signUp(server.url);
    const body = { content: await owner.announcement() };
    const reply = await owner.request('POST', owner.itemsPath, body, { origin });
    expect(reply).toMatchObject({ status: 403, body: { error: { code: 'foreign-origin' } } });
    expect(await owner.titles()).toEqual([]);

    await expect(connectEditor(owner, { origin })).rejects.toThrow('websocket error');
    await expect(
      connectDisplay(server.url, owner.key, { transports: ['polling'], extraHeaders: { origin } }),
    ).rejects.toThrow('poll error');
  });

  test('lets in the server’s own pages', async () => {
    const owner = await signUp(server.url);
    const origin = server.url;
    expect((await owner.request('GET', '/api/feeds', undefined, { origin })).status).toBe(200);
    expect((await connectEditor(owner, { origin })).feeds).toHaveLength(1);
  });
});

test('security headers ask nothing of plain http that it cannot do', async () => {
  const { headers } = await get('/');
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/upgrade-insecure|unsafe/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('strict-transport-security')).toBeNull();
});

describe('behind an https proxy', () => {
  const origin = 'https://signs.example.com';
  const proxied = sharedServer({ PUBLIC_URL: origin, TRUST_PROXY: '1' });

  test('the public address is an own origin, and the cookie is for https only', async () => {
    const { status, headers } = await createClient(proxied.url).request(
      'POST',
      '/api/auth/signup',
      newAccount(),
      { origin, 'x-forwarded-proto': 'https' },
    );
    expect(status).toBe(201);
    expect(headers.get('set-cookie')).toContain('Secure');
    expect(headers.get('strict-transport-security')).toContain('max-age');
  });
});

test('only the private feed page is kept out of indexes and caches', async () => {
  const { headers, body } = await get('/joes.bar/feed');
  expect(headers.get('x-robots-tag')).toContain('noindex');
  expect(headers.get('cache-control')).toMatch(/no-store.*no-cache/);
  expect(body).toMatch(/<meta name="robots" content="noindex/);

  const display = await get('/display/joes.bar');
  expect(display.status).toBe(200);
  expect(display.headers.get('x-robots-tag')).toBeNull();
});

test('assets are compressed and immutable, and a missing one is a 404', async () => {
  const [script] = (await get('/display/any')).body.match(/\/assets\/main-[^"]+\.js/);
  const { headers } = await get(script);
  expect(headers.get('cache-control')).toContain('immutable');
  expect(headers.get('content-encoding')).toMatch(/gzip|br/);
  expect(headers.get('vary')).toContain('Accept-Encoding');

  const source = await readFile(`dist/client${script}`, 'utf8');
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ]) {
    const reply = await fetch(server.url + script, { headers: { 'accept-encoding': accepted } });
    expect(reply.headers.get('content-encoding')).toBe(sent);
    expect(reply.headers.get('content-type')).toContain('javascript');
    expect(await reply.text()).toBe(source);
  }

  for (const path of ['/assets/gone-1234.js', '/assets/gone', '/gone.js']) {
    expect((await get(path)).status).toBe(404);
  }
});
