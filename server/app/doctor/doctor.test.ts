import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { MEMBER_PARAMETERS, SET_SETTINGS } from '#server/platform/db/failover-settings.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { judgeCertificate, judgeDestination, judgeReach, judgeServer } from './address.ts';
import { judgeFailover } from './failover.ts';
import { judgeHost } from './host.ts';
import { judgeTrust } from './proxy.ts';

const SOUND = {
  arch: 'x64',
  memoryBytes: 4 * 1024 ** 3,
  cpuinfo: 'flags\t\t: sse2 avx avx2\n',
  limits: 'Max open files            524288               524288               files\n',
  clock: 'yes',
};
const remarks = (findings) =>
  findings.filter(({ verdict }) => verdict !== 'ok').map((each) => `${each.verdict}: ${each.text}`);

test.each([
  [{ cpuinfo: 'flags\t\t: sse2 sse4_2\n' }, /^fault: .*lacks AVX/],
  [{ arch: 'arm64', cpuinfo: 'Features\t: fp asimd crc32 cpuid\n' }, /^fault: .*lacks ARMv8.2/],
  [{ cpuinfo: undefined }, /^unchecked: .*processor/],
  [{ memoryBytes: 1024 ** 3 }, /^warning: .*1.0 GB/],
  [{ limits: 'Max open files   1024   1024   files' }, /^warning: .*1024 files/],
  [{ clock: 'no' }, /^warning: .*not synchronised/],
  [{ clock: undefined }, /^unchecked: The clock/],
])('a host with %j gets one remark', (change, remark) => {
  expect(remarks(judgeHost({ ...SOUND, ...change }, true))).toEqual([
    expect.stringMatching(remark),
  ]);
});

test('an outside database needs nothing of the processor', () => {
  expect(remarks(judgeHost({ ...SOUND, cpuinfo: 'flags : sse2' }, false))).toEqual([]);
});

const FAILOVER = { ...SET_SETTINGS, ...MEMBER_PARAMETERS };

test('names only the failover settings that are too slow', () => {
  expect(judgeFailover({ ...FAILOVER, heartbeatTimeoutSecs: 1 }).verdict).toBe('ok');
  expect(judgeFailover({ ...FAILOVER, heartbeatIntervalMillis: 2000 })).toMatchObject({
    verdict: 'warning',
    remedy: expect.stringMatching(/ set heartbeatIntervalMillis to \d+\. /),
  });
});

test('does not pass a failover setting that MongoDB does not show', () => {
  expect(judgeFailover(SET_SETTINGS).verdict).toBe('unchecked');
});

test.each(Object.entries(FAILOVER))('the docs ask for %s as the doctor does', (name, value) => {
  const guide = readFileSync('docs/running/several-servers.md', 'utf8');
  expect(guide).toMatch(new RegExp(`${name}(: | = )${value}\\b`));
});

test.each([
  [{}, 'Only this computer'],
  [{ HOST: '0.0.0.0' }, 'PUBLIC_URL is not set'],
  [{ PUBLIC_URL: 'http://localhost:3000' }, 'this device'],
  [{ PUBLIC_URL: 'http://192.168.1.20:3000' }, 'private address'],
  [{ PUBLIC_URL: 'http://till.local' }, 'private address'],
  [{ PUBLIC_URL: 'http://signs.example.com' }, 'plain http'],
  [{ PUBLIC_URL: 'https://signs.example.com' }, 'cannot be seen from here'],
])('says who can reach %j', (settings, words) => {
  expect(judgeReach(readConfig(settings))[0].text).toContain(words);
});

test.each([
  [{ proxies: 0, trustedProxies: 0 }, false, /^$/],
  [{ proxies: 0, trustedProxies: 1 }, false, /^fault: .*pose as any address/],
  [{ proxies: 1, trustedProxies: 0 }, false, /^fault: .*share one limit/],
  [{ proxies: 0, trustedProxies: 0 }, true, /^fault: .*who is calling/],
  [{ proxies: 1, trustedProxies: 1 }, true, /^warning: .*came by https/],
])('judges the arrival %j, with https %j', (arrival, isHttps, remark) => {
  expect(remarks(judgeTrust(arrival, isHttps)).join()).toMatch(remark);
});

test.each([
  [{ own: { status: 503 } }, /^warning: .*while it starts.*unchecked: /],
  [{ own: { status: 404 } }, /^fault: .*does not answer as/],
  [{ outer: { failure: 'ENOTFOUND' } }, /^fault: .*is not known/],
  [{ outer: { status: 301 } }, /^fault: .*does not lead to Vitrine \(status 301/],
])('judges the answers %j', (change, remark) => {
  const config = readConfig({ PUBLIC_URL: 'https://signs.example.com' });
  const reply = { arrival: { server: 'one' } };
  const answers = { own: reply, outer: reply, ...change };
  const findings = [judgeServer(config, answers), ...judgeDestination(config, answers)];
  expect(remarks(findings).join()).toMatch(remark);
});

test('warns of a certificate that is about to end', () => {
  const [finding] = judgeCertificate({ outer: { certificateEndsAt: Date.now() + 86_400_000 } });
  expect(finding.verdict).toBe('warning');
});
