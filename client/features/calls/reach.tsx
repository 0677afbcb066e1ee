import { Monitor, MonitorOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import type { CallScreen } from '#shared/calls/call.ts';
import styles from './calls.module.css';
import { ScreensDialog } from './screens-dialog.tsx';

function soundInWords(showing: CallScreen[]): string {
  const countOf = (wanted: string): number =>
    showing.filter(({ sound }) => sound === wanted).length;
  const count = countOf('allowed');
  if (count === showing.length) return t('With a chime.');
  if (count > 0)
    return t('{count, plural, one {# of them chimes.} other {# of them chime.}}', { count });
  if (countOf('untried') > 0) return t('The first call will test the chime.');
  return t(countOf('refused') > 0 ? 'The chime is blocked.' : 'With no chime.');
}

interface ReachProps {
  shopId: string;
  screens?: CallScreen[];
  /** Those on which a call would show now. Absent while that is not known. */
  showing?: CallScreen[];
}

/** Where a call would show now, by what the screens themselves report. */
export function Reach({ shopId, screens, showing }: ReachProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const count = showing?.length;

  return (
    <Card className={styles.reach} data-warning={count === 0 || undefined}>
      {count === 0 ? <MonitorOff /> : <Monitor />}
      <p aria-live="polite">
        {!showing && t('Checking the screens…')}
        {count === 0 && t('No screen is showing calls.')}
        {showing && showing.length > 0 && (
          <>
            <b>
              {t('{count, plural, one {Shows on # screen.} other {Shows on # screens.}}', {
                count: showing.length,
              })}
            </b>{' '}
            {soundInWords(showing)}
          </>
        )}
      </p>
      <Button disabled={!screens} onClick={() => setOpen(true)}>
        {t('Screens')}
      </Button>
      {isOpen && screens && (
        <ScreensDialog shopId={shopId} screens={screens} onClose={() => setOpen(false)} />
      )}
    </Card>
  );
}
