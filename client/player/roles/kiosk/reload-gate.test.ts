import { expect, jest, test } from '@jest/globals';
import { createReloadGate } from './reload-gate.ts';

test('a reload waits for the order, then for the server, then for the next order', async () => {
  jest.useFakeTimers();
  let isThere = false;
  const reloadNow = jest.fn();
  const gate = createReloadGate({ reloadNow, isServerThere: async () => isThere });

  const endFirstOrder = gate.hold();
  gate.reload();
  endFirstOrder();
  await jest.advanceTimersByTimeAsync(60_000);
  isThere = true;
  const endSecondOrder = gate.hold();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(reloadNow).not.toHaveBeenCalled();

  endSecondOrder();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(reloadNow).toHaveBeenCalledTimes(1);
});
