import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { recordFailure } from '#server/backup/automatic/status.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { startSite } from '#server/testing/local-site.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { freePort, launch, makeTempFolder, startProduct } from '#server/testing/product.ts';
import { ifRunning } from './database.ts';

const pem = (name) => resolve(`server/testing/certificates/${name}.pem`);
let product, mail, proxy, folder;

/** An https proxy in front of the product, which a test can set up wrongly. */
async function startProxy() {
  const keys = { key: readFileSync(pem('key')), cert: readFileSync(pem('loopback')) };
  const pass = ({ url: path, method, headers }) =>
    forward({
      host: '127.0.0.1',
      port: product.port,
      path,
      method,
      headers: { ...headers, ...proxy.adds },
    }).on('error', () => undefined);
  const server = createServer(keys, (request, response) => {
    if (proxy.isStrict && request.method === 'POST') return void response.writeHead(413).end();
    const passed = request.pipe(pass(request));
    response.on('close', () => passed.destroy());
    passed.on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode)));
  });
  server.on('upgrade', (request, socket) => {
    socket.on('error', () => undefined);
    if (proxy.isStrict) return void socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
    pass(request)
      .on('upgrade', (_reply, inner) => {
        inner.destroy();
        socket.end('HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
      })
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `https://127.0.0.1:${server.address().port}`, adds: {}, isStrict: false };
}

async function doctor(settings, ...words) {
  const usual = { PORT: product.port, DATA_DIR: product.dataDir };
  const run = launch({ ...usual, ...settings }, ['doctor', '--here', ...words]);
  return { exitCode: await run.exited, output: run.stdout + run.stderr };
}

beforeAll(async () => {
  product = await startProduct({ TRUST_PROXY: 1 });
  mail = await startMailServer({ tls: 'starttls', password: 'opensesame' });
  proxy = await startProxy();
  folder = await makeTempFolder();
});
afterAll(async () => {
  proxy.server.close().closeAllConnections();
  await Promise.all([product.dispose(), mail.close(), rm(folder, { recursive: true })]);
});

test('finds no fault in a sound installation, and sends no mail', async () => {
  proxy.adds = { 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'https' };
  const { exitCode, output } = await doctor({ ...mail.settings, PUBLIC_URL: proxy.url });
  expect(output).toMatch(/ok +MongoDB answers[^]*ok +The mail server accepts/);
  expect(output).toMatch(/this very server[^]*certificate is trusted/);
  expect(output).toMatch(/ok +Requests arrive.*\n +ok +WebSockets.*\n +ok +The start of a 100 MB/);
  expect(exitCode).toBe(0);
  expect(mail.to(mail.settings.MAIL_FROM)).toEqual([]);
});

test('names each fault of a proxy, a wrong password and a failed backup', async () => {
  Object.assign(proxy, { adds: { 'x-forwarded-for': '127.0.0.2, 127.0.0.1' }, isStrict: true });
  await ifRunning(readConfig({ DATA_DIR: product.dataDir }), ({ db }) =>
    recordFailure(db, new Date(), 'No room.'),
  );
  const { exitCode, output } = await doctor({
    ...mail.settings,
    SMTP_URL: mail.settings.SMTP_URL.replace('opensesame', 'hunter2'),
    PUBLIC_URL: proxy.url,
    AUTOMATIC_BACKUPS: 'on',
  });
  expect(output).toMatch(/FAULT +The last backup failed.\s+No room/);
  expect(output).toMatch(/FAULT +Mail cannot be sent/);
  expect(output).toMatch(/Set TRUST_PROXY=2[^]*FAULT +WebSockets[^]*FAULT +The proxy refuses/);
  expect(output).not.toContain('hunter2');
  expect(exitCode).toBe(1);
});

test('sends mail when asked, and sees that an address leads to another Vitrine', async () => {
  const arrival = { server: 'another', proxies: 0, trustedProxies: 1, isSecure: false };
  const other = await startSite((_request, response) =>
    response.setHeader('Server', 'nginx').end(JSON.stringify(arrival)),
  );
  const settings = { ...mail.settings, PUBLIC_URL: other.url };
  const { output } = await doctor(settings, '--mail-to', 'owner@example.com').finally(other.stop);
  expect(output).toMatch(/FAULT .*leads to another Vitrine[^]*FAULT .*does not say who is calling/);
  expect(mail.to('owner@example.com')).toHaveLength(1);
});

test('reports what is broken or silent, and shows no password', async () => {
  const silent = await startSite(() => undefined);
  const { exitCode, output } = await doctor({
    PUBLIC_URL: silent.url,
    MONGODB_URI: `mongodb://me:hunter2@127.0.0.1:${await freePort()}/shop`,
    FFMPEG_PATH: join(folder, 'missing'),
    DISK_RESERVE_MB: 1_000_000_000,
  }).finally(silent.stop);
  expect(output).toMatch(/FAULT +FFMPEG_PATH[^]*FAULT +The database at[^]*orders are refused/);
  expect(output).toContain('does not lead to Vitrine (no answer in time)');
  expect(output).not.toContain('hunter2');
  expect(exitCode).toBe(1);
});

test('with the server stopped it creates nothing, and still sees old backups and bad https', async () => {
  const names = ['unrelated.tgz', 'vitrine-auto-old.tgz'];
  await Promise.all(names.map((name) => writeFile(join(folder, name), '')));
  await utimes(join(folder, names[1]), 1, 1);
  const { output } = await doctor({
    PORT: await freePort(),
    DATA_DIR: join(folder, 'data'),
    BACKUP_DIR: folder,
    AUTOMATIC_BACKUPS: 'on',
    PUBLIC_URL: proxy.url,
  });
  expect(output).toMatch(/Vitrine is not running[^]*ok +MongoDB \d[^]*no data folder/);
  expect(output).toMatch(/WARNING +The newest automatic[^]*FAULT +https fails/);
  expect((await readdir(folder)).toSorted()).toEqual(names);
});

test('reports a bad setting, and still checks the host', async () => {
  const { exitCode, output } = await doctor({ TRUST_PROXY: 'yes' });
  expect(output).toMatch(/FAULT.*\n.*TRUST_PROXY is not valid[^]*of memory/);
  expect(exitCode).toBe(1);
});
