import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { makeTempFolder } from '#server/testing/product.ts';
import { readConfig } from './config.ts';

test('by default it listens on this computer only', () => {
  expect(readConfig({})).toMatchObject({ HOST: '127.0.0.1', PORT: 3000, TRUST_PROXY: 0 });
});

test('a checkout keeps its data in ./data, and metrics are off', () => {
  expect(readConfig({})).toMatchObject({ DATA_DIR: resolve('data'), METRICS_PORT: undefined });
});

test('reads the database’s address from a file, and never falls back from a bad one', async () => {
  const folder = await makeTempFolder();
  const MONGODB_URI_FILE = join(folder, 'uri');
  expect(() => readConfig({ MONGODB_URI_FILE })).toThrow('MONGODB_URI_FILE (ENOENT)');
  await writeFile(MONGODB_URI_FILE, '\n');
  expect(() => readConfig({ MONGODB_URI_FILE })).toThrow('it is empty');
  await writeFile(MONGODB_URI_FILE, 'mongodb://database\n');
  expect(readConfig({ MONGODB_URI_FILE }).MONGODB_URI).toBe('mongodb://database');
  expect(() => readConfig({ MONGODB_URI_FILE, MONGODB_URI: 'mongodb://a' })).toThrow('not both');
  await rm(folder, { recursive: true });
});

test('reads settings as people type them', () => {
  expect(
    readConfig({ PORT: ' 8080 ', MONGODB_URI: '', PUBLIC_URL: 'https://Signs.example.com/' }),
  ).toMatchObject({ PORT: 8080, MONGODB_URI: undefined, PUBLIC_URL: 'https://signs.example.com' });
  expect(readConfig({ FETCH_ALLOW: '::1, 10.0.0.0/8,' }).FETCH_ALLOW).toEqual([
    '::1',
    '10.0.0.0/8',
  ]);
});

test.each([
  ['PORT', '70000'],
  ['HOST', 'http://0.0.0.0'],
  ['PUBLIC_URL', 'signs.example.com'],
  ['PUBLIC_URL', 'https://example.com/signs'],
  ['MONGODB_URI', 'postgres://localhost'],
  ['MAX_FEED_ITEMS', '201'],
  ['TRUST_PROXY', 'true'],
  ['FETCH_ALLOW', '10.0.0.7,intranet'],
  ['SMTP_URL', 'smtps://me:password'],
  ['SMTP_URL', 'smtps://me:pass?word=1@mail.example.com'],
])('refuses %s=%s', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(
    `The setting ${name} is not valid. Set it to `,
  );
});

test.each([
  ['me@example.com:p@s:s/w%rd#1?', 'me@example.com', 'p@s:s/w%rd#1?'],
  ['me%40example.com:p%40ss%2541', 'me@example.com', 'p@ss%41'],
  ['me:2525/two words', 'me', '2525/two words'],
])('reads the mail login %s', (login, user, password) => {
  const SMTP_URL = `smtp://${login}@mail.example.com:587?name=shop`;
  const url = new URL(readConfig({ SMTP_URL, MAIL_FROM: 'signs@example.com' }).SMTP_URL);
  expect([url.username, url.password].map(decodeURIComponent)).toEqual([user, password]);
  expect(url.host + url.search).toBe('mail.example.com:587?name=shop');
});

test.each([
  'smtp://relay',
  'smtp://relay:25/unused#note',
  'smtp://?service=Maildev',
  'smtps://me:secret@mail.example.com?proxy=http://shop:key@proxy.example.com:3128',
  'smtps://me:secret@mail.example.com?pool&name=till@shop',
])('leaves the mail server %s as it is', (SMTP_URL) => {
  expect(readConfig({ SMTP_URL, MAIL_FROM: 'signs@example.com' }).SMTP_URL).toBe(SMTP_URL);
});

test('refuses half of a pair of settings', () => {
  expect(() => readConfig({ SMTP_URL: 'smtp://localhost' })).toThrow('SMTP_URL needs MAIL_FROM');
  expect(() => readConfig({ GOOGLE_CLIENT_ID: 'id' })).toThrow('needs GOOGLE_CLIENT_SECRET');
});
