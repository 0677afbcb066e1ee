import { BellRing, RotateCcw } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import type { CallQueue } from '#shared/calls/call.ts';
import { MAX_ROOM_LENGTH } from '#shared/calls/limits.ts';
import { roomInWords } from '#shared/calls/showing.ts';
import styles from './calls.module.css';
import { Reach } from './reach.tsx';
import { RecentCalls } from './recent-calls.tsx';
import { RestartDialog } from './restart-dialog.tsx';
import { TypedCall } from './typed-call.tsx';
import { useCaller, type Outcome } from './use-caller.ts';
import { useRemembered } from './use-remembered.ts';

interface DeskProps {
  live: CallQueue;
  timeZone: string;
  isOffline: boolean;
}

/** A key that is held down would otherwise call one number after another. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** All that someone needs to call numbers in one shop. */
export function Desk({ live, timeZone, isOffline }: DeskProps): ReactElement {
  const caller = useCaller(live);
  const { queue, isBusy, outcome } = caller;
  const [typedRoom, setRoom] = useRemembered(`room-${queue.shopId}`);
  const [dialog, open] = useDialog();
  const { snapshot: screens } = useTopic('call-screens', { shopId: queue.shopId });
  const showing = isOffline ? undefined : screens?.filter(({ state }) => state === 'showing');
  const room = typedRoom.trim();
  const own = outcome?.kind === 'called' ? outcome : undefined;

  return (
    <div className={styles.desk} onKeyDownCapture={ignoreHeldKey}>
      <Card className={styles.controls} aria-label={t('Call a number')}>
        <button
          // Whoever was told to press again may be doing so, and would call a second number.
          ref={own?.wasInDoubt ? pausePresses : undefined}
          type="button"
          className={styles.next}
          aria-disabled={isBusy || undefined}
          data-single-press
          onClick={() => void caller.call({ room })}
        >
          <span>{t('number|Next')}</span> <strong>{queue.next}</strong>{' '}
          <span dir="auto">{room && roomInWords(t, room)}</span>
        </button>
        <div className={styles.after}>
          <Said outcome={outcome} isOffline={isOffline} isUnseen={showing?.length === 0} />
          <Button
            icon={BellRing}
            disabled={!own}
            data-single-press
            onClick={() => own && void caller.call({ number: own.number, room: own.room })}
          >
            {t('call|Again')}
          </Button>
        </div>
        <TextField
          label={t('Your room or counter (optional)')}
          autoComplete="off"
          maxLength={MAX_ROOM_LENGTH}
          value={typedRoom}
          onChange={({ target }) => setRoom(target.value)}
        />
        <TypedCall caller={caller} room={room} />
        <Button
          variant="quiet"
          icon={RotateCcw}
          onClick={() => open(RestartDialog, { queue, onRestarted: caller.hear })}
        >
          {t('Start again from…')}
        </Button>
      </Card>
      <div className={styles.side}>
        <Reach shopId={queue.shopId} screens={screens} showing={showing} />
        <RecentCalls caller={caller} timeZone={timeZone} />
      </div>
      {dialog}
    </div>
  );
}

interface SaidProps {
  outcome?: Outcome;
  isOffline: boolean;
  /** No screen is showing calls. On a phone, the card that says so is out of sight. */
  isUnseen: boolean;
}

function wordsFor({ outcome, isOffline, isUnseen }: SaidProps): string {
  if (outcome?.kind === 'failed') return outcome.reason;
  if (outcome?.kind === 'in-doubt')
    return t('No answer came. Press the same button: it calls only once.');
  if (isOffline) return t('No connection, so the number may be out of date.');
  if (!outcome) return t('Press to call it, or type another number.');
  const { kind, number } = outcome;
  if (kind === 'taken-back') return t('You took back {number}.', { number });
  return t(
    isUnseen ? 'You called {number}, but no screen is showing calls.' : 'You called {number}.',
    { number },
  );
}

/** Its place is always kept, so that what it says moves nothing. */
function Said(props: SaidProps): ReactElement {
  const { outcome, isOffline, isUnseen } = props;
  const isFailure = outcome && !('number' in outcome);
  const isWarning = isFailure || isOffline || (isUnseen && outcome?.kind === 'called');
  return (
    <output className={styles.said} data-warning={isWarning || undefined}>
      {wordsFor(props)}
    </output>
  );
}
