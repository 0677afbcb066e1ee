import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { QrPicture } from '#client/drawing/qr-picture.tsx';
import type { ThemeId } from '#shared/content/themes.ts';
import styles from './card.module.css';
import type { CardPlace } from './place-card.ts';

const EMS_TO_A_SIDE = 7;

interface CardProps {
  link: string;
  theme: ThemeId;
  place: CardPlace;
}

/** The code and its call to action, in the colours of the slide that it stands on. */
export function Card({ link, theme, place }: CardProps): ReactElement {
  const { edge, side, depth, isUpright, isRoomy } = place;
  const { t, secondT } = useLook();
  return (
    <div
      className={styles.card}
      style={{ fontSize: side / EMS_TO_A_SIDE, flexBasis: depth }}
      data-frame={theme}
      data-edge={edge}
      data-upright={isUpright}
      data-roomy={isRoomy}
      dir="ltr"
    >
      <QrPicture link={link} side={side} />
      <div className={styles.words}>
        <strong>{t('Scan to order')}</strong>
        {isRoomy && (
          <small lang={secondT?.language}>
            {secondT ? secondT('Scan to order') : t('Pay at pickup')}
          </small>
        )}
      </div>
    </div>
  );
}
