import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { KioskDialog } from '../kiosk-dialog.tsx';
import { useCountdown } from './use-countdown.ts';

const IDLE_MS = 60_000;
// The least time to respond that WCAG 2.2.1 allows.
const WARNING_SECONDS = 20;
const SIGNS_OF_LIFE = ['pointerdown', 'click', 'keydown', 'input', 'wheel'];

interface IdleGuardProps {
  /** Whether there is an order to lose, and so a reason to ask if anyone is still there. */
  asksFirst: boolean;
  onGone: () => void;
}

/** Clears an abandoned order. */
export function IdleGuard({ asksFirst, onGone }: IdleGuardProps): ReactElement | null {
  const [idle, setIdle] = useState(false);
  const onIdle = useEffectEvent(() => (asksFirst ? setIdle(true) : onGone()));

  useEffect(() => {
    if (idle) return undefined;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => onIdle(), IDLE_MS);
    }
    wait();
    for (const name of SIGNS_OF_LIFE) addEventListener(name, wait, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const name of SIGNS_OF_LIFE) removeEventListener(name, wait);
    };
  }, [idle]);

  return idle ? <IdleWarning onStay={() => setIdle(false)} onGone={onGone} /> : null;
}

function IdleWarning({ onStay, onGone }: Record<'onStay' | 'onGone', () => void>): ReactElement {
  const { t } = useLook();
  const left = useCountdown(WARNING_SECONDS, onGone);
  return (
    <KioskDialog title={t('Are you still there?')} onDismiss={onStay}>
      <p>
        {t('This order will be cleared in {left, plural, one {# second} other {# seconds}}.', {
          left,
        })}
      </p>
      <Button variant="primary" data-autofocus onClick={onStay}>
        {t('Keep ordering')}
      </Button>
      <Button onClick={onGone}>{t('Start over')}</Button>
    </KioskDialog>
  );
}
