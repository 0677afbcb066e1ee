import { expect, test } from '@jest/globals';
import { phoneReachOf } from './reach.ts';

test.each([
  ['none', 'localhost shop.localhost 127.0.0.1 127.8.0.2 0.0.0.0 [::1] [::ffff:127.0.0.1]'],
  [
    'wifi',
    '10.0.0.7 192.168.1.20 172.16.0.1 172.31.9.9 169.254.1.1 100.64.0.1 [fd12::1] [fe80::1]',
  ],
  ['wifi', 'raspberrypi till.local signs.home.arpa PI.LAN. pi.fritz.box'],
  ['public', '172.32.0.1 172.15.0.1 100.128.0.1 192.169.1.1 203.0.113.9 [2001:db8::1] [fd::1]'],
  ['public', 'signs.example.com localhost.example.com 10.0.0.7.example.com local.example.org'],
])('phones have the reach "%s" to %s', (reach, hosts) => {
  const others = hosts.split(' ').filter((host) => phoneReachOf(`http://${host}:3000/a`) !== reach);
  expect(others).toEqual([]);
});
