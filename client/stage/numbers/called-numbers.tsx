import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { useLook } from '#client/drawing/look.ts';
import type { Size } from '#client/drawing/use-size.ts';
import type { Call } from '#shared/calls/call.ts';
import { roomInWords } from '#shared/calls/showing.ts';
import { msg } from '#shared/core/message.ts';
import { Fitted } from './fitted.tsx';
import styles from './numbers.module.css';
import { Phrase } from './phrase.tsx';

/** In a narrower box, the earlier numbers go beneath. */
const SIDE_BY_SIDE_RATIO = 1.15;
/** Wider than this, a box is a band, whose words and numbers stand in one row. */
const BAND_RATIO = 3.2;

interface CalledNumbersProps extends Size {
  call: Call;
  /** Newest first. */
  earlier: Call[];
  /** It has only just been called. */
  isFresh?: boolean;
}

/** A number and its room, beside those before it, for a canvas of any shape. */
export function CalledNumbers(props: CalledNumbersProps): ReactElement {
  const { call, earlier, isFresh, width, height } = props;
  const { t } = useLook();
  const [bold, light] = [useBrandStyle('bold'), useBrandStyle('light')];
  const shape = clsx(
    width / height < SIDE_BY_SIDE_RATIO && styles.tall,
    width / height > BAND_RATIO && styles.band,
  );
  const hasRooms = earlier.some(({ room }) => room);

  return (
    // Drawn afresh, since an old television would not notice that its boxes have changed.
    <div key={`${call.id} ${earlier.length} ${hasRooms}`} className={clsx(styles.called, shape)}>
      <output className={clsx(styles.now, isFresh && styles.fresh)} style={bold}>
        <Phrase className={styles.label} largest={90} message={msg('Now calling')} />
        <Fitted className={styles.number} largest={560} text={call.number} />
        {call.room && (
          <Fitted className={styles.room} largest={160} text={roomInWords(t, call.room)} />
        )}
      </output>
      {earlier.length > 0 && (
        <div className={styles.earlier} style={light}>
          <Phrase className={styles.heading} largest={56} message={msg('Called before')} />
          <ul aria-label={t('Called before')}>
            {earlier.map(({ id, number, room }) => (
              <li key={id}>
                <Fitted className={styles.number} largest={120} text={number} />
                {hasRooms && (
                  <Fitted className={styles.room} largest={54} text={roomInWords(t, room)} />
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
