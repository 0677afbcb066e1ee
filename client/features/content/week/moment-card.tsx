import { useState, type ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import type { FeedItem } from '#shared/feed/feed.ts';
import { dayInWords, timeOf } from '#shared/schedule/calendar-words.ts';
import { DarkScreen } from '../dark-screen.tsx';
import { OrientationPicker } from '../orientation-picker.tsx';
import { colourOf } from './item-colour.ts';
import styles from './moment-card.module.css';
import { MomentFields } from './moment-fields.tsx';
import type { Moment } from './moment.ts';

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
        {isNow ? 'now' : dayInWords(chosen, now)} at {timeOf(chosen)}
      </h2>
      <div className={styles[orientation]}>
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
          <h3>{rotation.length > 1 ? `${rotation.length} items take turns` : '1 item is on'}</h3>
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
