import { useEffect } from 'react';
import type { Direction } from '#shared/programme/programme.ts';

const DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowRight: 'next',
  ' ': 'next',
  ArrowLeft: 'previous',
};

/** Listens on the window, so it suits only a player that has the page to itself. */
export function useStepKeys(isEnabled: boolean, onStep: (direction: Direction) => void): void {
  useEffect(() => {
    if (!isEnabled) return undefined;
    function onKeyDown(event: KeyboardEvent): void {
      const direction = DIRECTIONS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      // Space presses a focused button, which would make two steps of one.
      if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      onStep(direction);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [isEnabled, onStep]);
}
