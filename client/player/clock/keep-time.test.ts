import { expect, it } from '@jest/globals';
import { bestKnownTime } from './keep-time.ts';

const at = (time) => Date.parse(`${time}Z`);
const LAST_KNOWN = '2027-03-10T12:00';

it.each([
  ['a right clock', LAST_KNOWN, '2027-03-11T08:00', '2027-03-11T08:00'],
  ['a clock that runs an hour fast', '2027-03-10T13:00', '2027-03-11T09:00', '2027-03-11T08:00'],
  ['a clock that runs on in 1970', '1970-01-01T01:00', '1970-01-01T03:00', '2027-03-10T14:00'],
  ['a clock that fell back to 1970', LAST_KNOWN, '1970-01-01T00:01', LAST_KNOWN],
  ['a clock that leapt to 2099', LAST_KNOWN, '2099-01-01T00:00', LAST_KNOWN],
  ['a clock that was put right', '1970-01-01T01:00', '2027-03-11T08:00', '2027-03-11T08:00'],
])('makes the best of %s', (_name, deviceThen, deviceNow, expected) => {
  const note = { trueTime: at(LAST_KNOWN), deviceTime: at(deviceThen) };
  expect(bestKnownTime(at(deviceNow), note)).toBe(at(expected));
});
