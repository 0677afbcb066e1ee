import { afterEach, expect, it, jest } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { LookContext } from '#client/drawing/look.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { anchorAt } from '#shared/feed/anchor.ts';
import { compile } from '#shared/programme/programme.ts';
import { createDeviceClock } from '../playback/clock.ts';
import { Zones } from './zones.tsx';

afterEach(() => void jest.useRealTimers());

function feedOf(id, durationSeconds) {
  const content = {
    type: 'notice',
    title: id,
    theme: 'brand',
    scheduleType: 'now',
    durationSeconds,
  };
  const items = [1, 2].map((number) => ({ id: `${id} ${number}`, status: 'active', content }));
  return { id, programme: compile({ items, timeZone: 'UTC' }), anchor: anchorAt(Date.now()) };
}

const zoneOf = (id, x, width, content) => ({ id, x, y: 0, width, height: 100, ...content });

it('plays on beside a zone that crashes, and offers a reload when the largest changes', async () => {
  jest.useFakeTimers();
  // Nothing is drawn in a box with no size.
  for (const side of ['offsetWidth', 'offsetHeight'] as const)
    jest.spyOn(HTMLElement.prototype, side, 'get').mockReturnValue(500);
  const onBetweenItems = jest.fn();
  const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
  let isBroken = true;
  function Numbers() {
    if (isBroken) throw new Error('Broken');
    return 'Now serving';
  }

  const { container } = render(
    <LookContext value={{ t: ENGLISH, businessName: 'Deli' }}>
      <Zones
        zones={[
          zoneOf('small', 0, 20, { feedId: 'quick' }),
          zoneOf('large', 20, 60, { feedId: 'slow' }),
          zoneOf('numbers', 80, 20, { shows: 'calls' }),
        ]}
        feeds={[feedOf('quick', 5), feedOf('slow', 9)]}
        clock={createDeviceClock()}
        drawShown={() => <Numbers />}
        onBetweenItems={onBetweenItems}
      />
    </LookContext>,
    { onCaughtError() {} },
  );
  await pass(0);
  expect(container.querySelector('[data-zone=numbers]').textContent).toBe('Deli');
  expect(container.querySelectorAll('[data-on-air]')).toHaveLength(2);

  isBroken = false;
  onBetweenItems.mockClear();
  await pass(6100);
  expect(screen.getByText('Now serving')).toBeTruthy();
  expect(onBetweenItems).toHaveBeenCalledTimes(0);
  await pass(4000);
  expect(onBetweenItems).toHaveBeenCalledTimes(1);
});
