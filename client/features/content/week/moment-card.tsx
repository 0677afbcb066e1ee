import { useState, type ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import type { FeedItem } from '#shared/feed/feed.ts';
import { dateOf, dayInWords, timeOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay, wallTimeOf } from '#shared/schedule/zone.ts';
import { isUsableDate, LAST_DATE } from '../date-fields.ts';
import { DarkScreen, OrientationPicker } from '../preview.tsx';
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
  const shown = rotation.find(({ id }) => id === wantedId) ?? rotation[0];
  const { chosen, now, isNow } = moment;

  return (
    <Card aria-label="Preview">
      <h2 className={styles.title}>
        {isNow ? 'now' : dayInWords(t, chosen, now)} at {timeOf(chosen)}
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
            {rotation.length > 1 ? `${rotation.length} items take turns` : '1 item is on'}
          </h3>
          <ol aria-label="On air">
            {rotation.map((item) => (
              <li key={item.id}>
                <button
                  type="button"
                  aria-pressed={item === shown}
                  onClick={() => setWantedId(item.id)}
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
        aria-label="Time of day"
        aria-valuetext={timeOf(chosen)}
        max={DAY_MS - STEP_MS}
        step={STEP_MS}
        value={chosen - date}
        onChange={(event) => choose(date + event.target.valueAsNumber)}
      />
      <TextField
        label="Date and time"
        type="datetime-local"
        max={`${LAST_DATE}T23:59`}
        value={typed?.over === chosen ? typed.text : `${dateOf(chosen)}T${timeOf(chosen)}`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </>
  );
}
