import { useState, type ReactElement } from 'react';
import { OrientationPicker } from '#client/common/orientation-picker.tsx';
import type { Orientation } from '#shared/layouts/layout.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { slotIdOf, type FeedItem } from '#shared/feed/feed.ts';
import { dateOf, dayInWords, timeInWords, timeOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay, wallTimeOf } from '#shared/schedule/zone.ts';
import { isUsableDate, LAST_DATE } from '#client/common/schedule/date-fields.ts';
import { DarkScreen } from '../preview.tsx';
import styles from './moment-card.module.css';
import { colourOf, STEP_MS, type Moment } from './track.tsx';

interface MomentCardProps {
  /** The items that take turns at the moment. */
  rotation: readonly FeedItem[];
  moment: Moment;
}

export function MomentCard({ rotation, moment }: MomentCardProps): ReactElement {
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  const [wantedId, setWantedId] = useState<string>();
  const shown = rotation.find((item) => slotIdOf(item) === wantedId) ?? rotation[0];
  const { chosen, now, isNow } = moment;
  const time = timeInWords(t, chosen);

  return (
    <Card aria-label={t('Preview')}>
      <h2 className={styles.title}>
        {isNow
          ? t('now at {time}', { time })
          : t('{day} at {time}', { day: dayInWords(t, chosen, now), time })}
      </h2>
      <div className={orientation === 'portrait' ? styles.portrait : undefined}>
        <ScreenFrame>
          {shown ? (
            <SlidePreview content={shown.content} media={shown.media} orientation={orientation} />
          ) : (
            <DarkScreen orientation={orientation} />
          )}
        </ScreenFrame>
      </div>
      <MomentFields moment={moment} />
      <OrientationPicker value={orientation} onChange={setOrientation} />
      {shown && (
        <div className={styles.rotation}>
          <h3 className="label">
            {t('{count, plural, one {# item is on} other {# items take turns}}', {
              count: rotation.length,
            })}
          </h3>
          <ol aria-label={t('On air')}>
            {rotation.map((item) => (
              <li key={slotIdOf(item)}>
                <button
                  type="button"
                  aria-pressed={item === shown}
                  onClick={() => setWantedId(slotIdOf(item))}
                >
                  <i style={colourOf(item)} />
                  <bdi>{item.content.title}</bdi>
                </button>
              </li>
            ))}
          </ol>
        </div>
      )}
    </Card>
  );
}

function MomentFields({ moment: { chosen, choose } }: { moment: Moment }): ReactElement {
  // Half-typed text stays in the field, while the view keeps the last whole moment.
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const date = startOfDay(chosen);

  function type(text: string): void {
    const [day = '', time = ''] = text.split('T');
    const isWhole = isUsableDate(day);
    setTyped(isWhole ? undefined : { text, over: chosen });
    if (isWhole) choose(wallTimeOf(day, time.slice(0, 5)));
  }

  return (
    <>
      <input
        className={styles.slider}
        type="range"
        aria-label={t('Time of day')}
        aria-valuetext={timeInWords(t, chosen)}
        max={DAY_MS - STEP_MS}
        step={STEP_MS}
        value={chosen - date}
        onChange={(event) => choose(date + event.target.valueAsNumber)}
      />
      <TextField
        label={t('Date and time')}
        type="datetime-local"
        max={`${LAST_DATE}T23:59`}
        value={typed?.over === chosen ? typed.text : `${dateOf(chosen)}T${timeOf(chosen)}`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </>
  );
}
