import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base } from '../../support/test.ts';

export { expect } from '../../support/test.ts';

export const test = base.extend<object, { xDisplay: string }>({
  /** A virtual display, as the value of DISPLAY. A full HD window fits either way up. */
  xDisplay: [
    async ({}, use) => {
      // Xvfb picks a free number, and prints it once it takes connections.
      const args = [
        '-displayfd',
        '1',
        '-screen',
        '0',
        '1920x1920x24',
        '-nolisten',
        'tcp',
        '-noreset',
      ];
      const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
      const ended = once(xvfb, 'exit');
      const [number] = await Promise.race([
        once(createInterface(xvfb.stdout), 'line'),
        ended.then(([code]) => Promise.reject(new Error(`Xvfb ended with code ${code}.`))),
      ]);
      await use(`:${number}`);
      xvfb.kill();
      await ended;
    },
    { scope: 'worker' },
  ],
});
