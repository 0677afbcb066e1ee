import { BellRing, Undo2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useNow } from '#client/data/use-now.ts';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import type { Call } from '#shared/calls/call.ts';
import { isRecent, roomInWords } from '#shared/calls/showing.ts';
import { timeInWords } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import styles from './calls.module.css';
import type { Caller } from './use-caller.ts';

const LISTED_CALLS = 8;

/** The shop's, whoever made them. */
export function RecentCalls(props: { caller: Caller; timeZone: string }): ReactElement {
  const { caller, timeZone } = props;
  const now = useNow();
  const heading = useRef<HTMLHeadingElement>(null);
  const calls = caller.queue.calls.filter((call) => isRecent(call, now)).slice(0, LISTED_CALLS);

  // The button that was pressed may go, and the keyboard must not lose its place.
  async function takeBack(call: Call): Promise<void> {
    if (await caller.takeBack(call)) heading.current?.focus({ preventScroll: true });
  }

  function row(call: Call): ReactElement {
    const { id, number, room, showsAt } = call;
    return (
      <li key={id} ref={pausePresses}>
        <strong>{number}</strong>
        <p>
          <span dir="auto">{room && roomInWords(t, room)}</span>
          <time dateTime={showsAt}>
            {timeInWords(t, wallTimeAt(Date.parse(showsAt), timeZone))}
          </time>
        </p>
        <Button
          icon={BellRing}
          aria-label={t('Call again: {number}', { number })}
          data-single-press
          onClick={() => void caller.call({ number, room })}
        >
          {t('call|Again')}
        </Button>
        <IconButton
          icon={Undo2}
          label={t('Take back {number}', { number })}
          onClick={() => void takeBack(call)}
        />
      </li>
    );
  }

  return (
    <Card className={styles.recent}>
      <h2 ref={heading} tabIndex={-1}>
        {t('Last called')}
      </h2>
      {calls.length > 0 ? (
        <ul aria-label={t('Last called')}>{calls.map(row)}</ul>
      ) : (
        <p className="note">{t('The numbers that you and your colleagues call appear here.')}</p>
      )}
    </Card>
  );
}
