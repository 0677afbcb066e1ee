// Jest loads this file without a transform, so it is plain JavaScript.
import { readFileSync } from 'node:fs';
import TestSequencer from '@jest/test-sequencer';

const STARTS_PROGRAMS = /startProduct|sharedProduct|launch\(|ffmpeg\(/;

/** With no timings yet, as in CI, jest goes by size, and a short, slow file would end the run alone. */
export default class SlowFirst extends TestSequencer {
  sort(tests) {
    const isSlow = ({ path }) => STARTS_PROGRAMS.test(readFileSync(path, 'utf8'));
    return super.sort(tests).toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}
