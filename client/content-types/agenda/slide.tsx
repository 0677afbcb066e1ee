import { useContext, type ReactElement } from 'react';
import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { useLook } from '#client/drawing/look.ts';
import { ShapingContext } from '#client/drawing/shaping.ts';
import { Fitted, Nothing, SourceFrame } from '#client/drawing/source-frame.tsx';
import { useSource } from '#client/drawing/use-source.ts';
import type { Content } from '#shared/content/content.ts';
import { timeInWords, weekdayAndDate } from '#shared/schedule/calendar-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { comingIn } from '#shared/sources/coming.ts';
import { isAllDay } from '#shared/sources/entries.ts';
import { STALE_MS } from '#shared/sources/limits.ts';
import { AGENDA_ROWS } from '#shared/sources/shown.ts';
import type { SlideProps } from '../slide.ts';
import type { FaceProps } from './room-face.tsx';
import styles from './slide.module.css';
import { agendaWords } from './words.ts';

/** Most agendas are lists. */
const ROOM = lazyCode('room', () => import('./room-face.tsx'));

export function Slide({ content, onFrame }: SlideProps<'agenda'>): ReactElement {
  const { t } = useLook();
  const { Spread } = useContext(ShapingContext);
  const isRoom = content.face === 'room';
  const room = useWanted(ROOM, isRoom);
  const Face = isRoom ? room?.RoomFace : ListFace;
  const source = useSource(content.sourceId, onFrame, Boolean(Face));
  const { copy } = source;
  const today = wallTimeAt(source.now, source.timeZone);
  const aside = isRoom ? timeInWords(t, today) : weekdayAndDate(t, today, today, 'long');

  return (
    <Spread>
      {(canvas, shareOf) => (
        <SourceFrame {...{ content, canvas, source }} staleMs={STALE_MS.calendar} aside={aside}>
          {copy && Face ? (
            <Face {...source} {...{ copy, canvas, shareOf }} />
          ) : (
            <Nothing>{t('Nothing to show just now')}</Nothing>
          )}
        </SourceFrame>
      )}
    </Spread>
  );
}

function ListFace({ copy, now, timeZone, shareOf }: FaceProps): ReactElement {
  const { t } = useLook();
  const { dayOf, hoursOf } = agendaWords(t, now, timeZone);
  const coming = comingIn(copy, now, timeZone).slice(0, AGENDA_ROWS);
  const rows = (shareOf?.(coming) ?? coming).map((entry) => ({
    day: dayOf(entry.from),
    hours: hoursOf(entry),
    title: entry.title ?? t('Busy'),
    isOn: entry.from <= now && !isAllDay(entry),
  }));
  if (rows.length === 0) {
    const isKnown = now < (copy.knownUntil ?? Infinity);
    return <Nothing>{t(isKnown ? 'Nothing planned' : 'Nothing to show just now')}</Nothing>;
  }

  return (
    <Fitted subject={JSON.stringify(rows)} scales={[0.58, 0.8]} keepsWhole="bdi">
      <ul className={styles.list}>
        {rows.map(({ day, hours, title, isOn }, index) => (
          <li key={index} aria-current={isOn ? 'time' : undefined}>
            <b className={styles.day}>{day !== rows[index - 1]?.day && day}</b>
            <span className={styles.hours}>{hours}</span>
            <div className={styles.what}>
              <bdi className={styles.title}>{title}</bdi>
            </div>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

export async function loadParts(contents: Content[]): Promise<string[]> {
  if (!contents.some((content) => content.type === 'agenda' && content.face === 'room')) return [];
  await ROOM.load();
  return [ROOM.name];
}
