import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('the command refuses Node %s', (value) => {
  const pose = `Object.defineProperty(process.versions, 'node', { value: '${value}' })`;
  const args = ['--import', `data:text/javascript,${pose}`, 'scripts/vitrine.js', '--version'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `Node ${value} is too old. Install Node 20.19, 22.12 or 24.\n`,
  });
});
