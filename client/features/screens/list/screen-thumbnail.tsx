import { clsx } from 'clsx';
import { CircleDashed, ImageOff, Megaphone, Moon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ROLES } from '../roles.ts';
import styles from './screen-thumbnail.module.css';
import type { View } from './screen-view.ts';

const ICONS = {
  takeover: Megaphone,
  dark: Moon,
  nothing: ImageOff,
  kiosk: ROLES.kiosk.icon,
  pickup: ROLES.pickup.icon,
  unknown: CircleDashed,
};

interface ScreenThumbnailProps {
  view: View;
  orientation: Orientation;
  shopId: string;
  isOnline: boolean;
}

export function ScreenThumbnail({
  view,
  orientation,
  shopId,
  isOnline,
}: ScreenThumbnailProps): ReactElement {
  return (
    <div className={styles.wall}>
      <figure
        aria-label={`${view.words}, ${orientation}`}
        className={clsx(styles.set, styles[orientation], !isOnline && styles.old)}
      >
        {view.kind === 'item' ? (
          <SlidePreview
            content={view.item.content}
            media={view.item.media}
            orientation={orientation}
            shopId={shopId}
          />
        ) : (
          <Sign kind={view.kind} />
        )}
      </figure>
    </div>
  );
}

function Sign({ kind }: { kind: keyof typeof ICONS }): ReactElement {
  const Icon = ICONS[kind];
  return (
    <div className={styles.sign} data-kind={kind}>
      <Icon />
    </div>
  );
}
