import { clsx } from 'clsx';
import { CircleDashed, Hash, ImageOff, Megaphone, Moon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ShopLook } from '#client/common/shop-look.tsx';
import { Area } from '#client/drawing/area.tsx';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import { BrandGround } from '#client/drawing/brand-ground.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { WallCanvas } from '#client/stage/wall/wall-canvas.tsx';
import { t } from '#client/ui/language/t.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { orientationOf } from '#shared/screens/orientation.ts';
import type { SurveyedScreen } from '#shared/screens/survey.ts';
import { wallAround } from '#shared/walls/geometry.ts';
import { ROLES } from '../roles.ts';
import styles from './screen-card.module.css';
import { wallOf, type View, type ZoneView } from './screen-view.ts';

const ICONS = {
  takeover: Megaphone,
  dark: Moon,
  nothing: ImageOff,
  kiosk: ROLES.kiosk.icon,
  pickup: ROLES.pickup.icon,
  calls: Hash,
  unknown: CircleDashed,
};

/** In percent of the height, as on a landscape screen. The strip itself is left blank. */
const STRIP_HEIGHT = 9;

interface ScreenThumbnailProps {
  screen: SurveyedScreen;
  view: View;
}

export function ScreenThumbnail({ screen, view }: ScreenThumbnailProps): ReactElement {
  const { shopId } = screen;
  const orientation = orientationOf(screen);
  return (
    <div className={styles.wall}>
      <figure
        aria-label={t(orientation === 'portrait' ? '{view}, portrait' : '{view}, landscape', {
          view: view.words,
        })}
        className={clsx(styles.set, styles[orientation], !screen.online && styles.old)}
      >
        <div className={styles.picture} aria-hidden>
          {view.kind === 'item' || view.kind === 'zones' ? (
            <ShopLook shopId={shopId}>
              <OwnPart screen={screen}>
                {view.kind === 'item' ? (
                  <Still item={view.item} shopId={shopId} />
                ) : (
                  <Zones zones={view.zones} hasStrip={view.hasStrip} shopId={shopId} />
                )}
              </OwnPart>
            </ShopLook>
          ) : (
            <Sign kind={view.kind} />
          )}
        </div>
      </figure>
    </div>
  );
}

/** A wall's panel shows only its own part of the picture. */
function OwnPart({ screen, children }: { screen: SurveyedScreen; children: ReactNode }): ReactNode {
  const wall = wallOf(screen);
  if (!wall) return children;
  return (
    <Area {...wallAround(wall.panel)}>
      <WallCanvas shape={wall.shape}>{children}</WallCanvas>
    </Area>
  );
}

function Zones(props: { zones: ZoneView[]; hasStrip: boolean; shopId: string }): ReactElement {
  const { zones, hasStrip, shopId } = props;
  return (
    <Area {...WHOLE} height={hasStrip ? 100 - STRIP_HEIGHT : 100}>
      <BrandGround />
      {zones.map(({ zone, item, sign }) => (
        <Area key={zone.id} {...zone}>
          {item && <Still item={item} shopId={shopId} />}
          {!item && (sign ? <Sign kind={sign} /> : <BrandCard />)}
        </Area>
      ))}
    </Area>
  );
}

function Still({ item, shopId }: { item: FeedItem; shopId: string }): ReactElement {
  return <SlidePreview content={item.content} media={item.media} shopId={shopId} isFilling />;
}

function Sign({ kind }: { kind: keyof typeof ICONS }): ReactElement {
  const Icon = ICONS[kind];
  return (
    <div className={styles.sign} data-kind={kind}>
      <Icon />
    </div>
  );
}
