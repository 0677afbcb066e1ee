import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { followCommands } from './commands.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const RELOAD = { id: 'a', kind: 'reload' };

function start(answer) {
  const [claim, reload] = [jest.fn(answer), jest.fn()];
  return { claim, reload, runCommands: followCommands({ claim, run: { reload } }) };
}

it('runs a granted command once, however often it is listed', async () => {
  const { reload, runCommands } = start(async () => ({ result: true }));
  runCommands([RELOAD]);
  runCommands([RELOAD]);
  await jest.runAllTimersAsync();
  runCommands([RELOAD]);
  await jest.runAllTimersAsync();
  expect(reload).toHaveBeenCalledTimes(1);
});

it('leaves a command that another page was granted', async () => {
  const { claim, reload, runCommands } = start(async () => ({ result: false }));
  runCommands([RELOAD]);
  await jest.runAllTimersAsync();
  expect(claim).toHaveBeenCalledTimes(1);
  expect(reload).not.toHaveBeenCalled();
});

it('asks again as the same page after a lost answer or a refusal', async () => {
  const { claim, reload, runCommands } = start(async () => ({ result: true }));
  claim.mockRejectedValueOnce(new Error('lost'));
  claim.mockResolvedValueOnce({ error: { code: 'unavailable' } });
  runCommands([RELOAD]);
  await jest.runAllTimersAsync();
  const [first] = claim.mock.calls;
  expect(claim.mock.calls).toEqual([first, first, first]);
  expect(reload).toHaveBeenCalledTimes(1);
});

it('stops asking for a command that is no longer listed', async () => {
  const { claim, runCommands } = start(() => Promise.reject(new Error('offline')));
  runCommands([RELOAD]);
  runCommands([]);
  await jest.runAllTimersAsync();
  expect(claim).toHaveBeenCalledTimes(1);
});
