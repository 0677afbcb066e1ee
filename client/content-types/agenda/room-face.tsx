import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import type { ShareOf } from '#client/drawing/shaping.ts';
import { Fitted } from '#client/drawing/source-frame.tsx';
import { groundTextPx } from '#client/drawing/themed-ground.tsx';
import type { SourceNow } from '#client/drawing/use-source.ts';
import type { Translate } from '#shared/core/message.ts';
import type { Booking } from '#shared/sources/coming.ts';
import { roomAt, type Room } from '#shared/sources/room.ts';
import styles from './room-face.module.css';
import agenda from './slide.module.css';
import { agendaWords } from './words.ts';

/** On a full-HD screen. A booking's hours are half of this. */
const SMALLEST_ROOM_EM_PX = 40;

export type FaceProps = Required<SourceNow> & { canvas: CanvasSize; shareOf?: ShareOf };

export function RoomFace({ copy, now, timeZone, canvas }: FaceProps): ReactElement {
  const { t, secondT = t } = useLook();
  const words = agendaWords(t, now, timeZone);
  const room = roomAt(copy, now, timeZone);
  const { state, until, current, next } = room;
  const [word, secondWord] = [t, secondT].map((each) => stateInWords(each, state));

  function outlook(): string | undefined {
    if (state === 'unknown') return t('Please check the calendar.');
    if (state === 'busy') return until === undefined ? undefined : words.until(until);
    if (until !== undefined && words.isToday(until)) return words.until(until);
    return words.isToday((copy.knownUntil ?? now) - 1) ? undefined : t('For the rest of the day');
  }

  const card = (label: string, booking: Booking): ReactElement => (
    <div className={styles.booking} data-optional>
      <p>
        <b>{label}</b> {!words.isToday(booking.from) && `${words.dayOf(booking.from)} · `}
        <span>{words.hoursOf(booking)}</span>
      </p>
      <bdi className={agenda.title}>{booking.title ?? t('Busy')}</bdi>
    </div>
  );

  return (
    <Fitted
      subject={JSON.stringify(room)}
      scales={[SMALLEST_ROOM_EM_PX / canvas.zoom / groundTextPx(canvas), 1]}
      optional="[data-optional]"
    >
      <div className={styles.room}>
        <p className={styles.state} data-state={state}>
          <strong>{word}</strong>
          {secondWord !== word && <b lang={secondT.language}>{secondWord}</b>}
          <span>{outlook()}</span>
        </p>
        {(current ?? next) && (
          <div className={styles.bookings} data-optional>
            {current && card(t('room|Now'), current)}
            {next && card(t('room|Next'), next)}
          </div>
        )}
      </div>
    </Fitted>
  );
}

function stateInWords(t: Translate, state: Room['state']): string {
  if (state === 'unknown') return t('room|Not known');
  return t(state === 'busy' ? 'Busy' : 'room|Free');
}
