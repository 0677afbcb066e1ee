import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';

const { services, networks } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });
const { app, database, https } = services;

const stageOf = ({ build }) =>
  readFileSync('Dockerfile', 'utf8')
    .split(/^FROM /m)
    .find((stage) => stage.split('\n')[0].endsWith(` AS ${build.target}`));

test('only the app can reach the database, which asks for a password', () => {
  expect(database.ports).toBeUndefined();
  expect(database.networks).toEqual(['database']);
  expect(networks.database.internal).toBe(true);
  expect(https.networks).toBeUndefined();

  const start = readFileSync('scripts/docker/start-database.sh', 'utf8');
  expect(start).toMatch(/exec mongod .*--replSet .*--keyFile /);
  expect(start).toContain('enableLocalhostAuthBypass=false');
});

test('no password is given: the app reads the one that the database made', () => {
  expect(JSON.stringify(services)).not.toMatch(/password|mongodb:\/\//i);
  expect(app.volumes).toContain('database-address:/run/database:ro');
  expect(app.environment.MONGODB_URI_FILE).toBe('/run/database/mongodb.uri');
});

test('the app is published to this computer only, and not at all when it trusts the proxy', () => {
  expect(app.ports).toEqual(['${HOST:-127.0.0.1}:${PORT:-3000}:3000']);
  expect(app.environment.TRUST_PROXY).toBe('${TRUST_PROXY:-${DOMAIN:+1}}');
  expect(app.environment.PORT).toBe('${DOMAIN:+3001}');
  expect(https.command.at(-1)).toMatch(/--to app:3001$/);
  expect(https.profiles).toEqual(['https']);
});

test.each(Object.keys(services))('%s is confined, and keeps its data in a volume', (name) => {
  expect(services[name]).toMatchObject({
    read_only: true,
    cap_drop: ['ALL'],
    security_opt: ['no-new-privileges:true'],
    volumes: expect.arrayContaining([expect.stringMatching(/^\w+:\/data/)]),
  });
});

test.each(['app', 'database'])('the %s image has a health check, and is not root', (name) => {
  expect(stageOf(services[name])).toMatch(/^USER (node|mongodb)$/m);
  expect(stageOf(services[name])).toMatch(/^HEALTHCHECK /m);
});

test('the database starts on current kernels', () => {
  expect(stageOf(database)).toMatch(/^ENV GLIBC_TUNABLES=glibc\.pthread\.rseq=1$/m);
});
