import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { OrientationPicker } from '#client/common/orientation-picker.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import type { Orientation } from '#shared/layouts/layout.ts';
import { useLook } from '#client/drawing/look.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { KioskPreview } from '#client/ordering/kiosk-preview.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { t } from '#client/ui/language/t.ts';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { menuIn } from '#shared/catalogue/shop-menu.ts';
import type { Content, ContentType } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { playedItems } from '#shared/feed/included.ts';
import styles from './previews.module.css';
import { sampleAnnouncement, sampleBoard, sampleMenu } from './samples.ts';

const BRANDED = { theme: 'brand' } as const;

/** A slide, a board and the kiosk in the look around them, with the business's own content. */
export function Previews(): ReactElement {
  const { t: shopT, businessName = '' } = useLook();
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  const main = useTopic('open-feed').snapshot;
  const items = main ? playedItems(main) : [];
  const catalogue = useTopic('catalogue').snapshot;
  const shop = useTopic('shops').snapshot?.[0];
  const isSampleMenu = !catalogue?.products.length;
  const prices = useMemo(
    () =>
      catalogue && {
        menu: isSampleMenu ? sampleMenu(shopT, catalogue) : menuIn(catalogue, shop),
      },
    [catalogue, isSampleMenu, shop, shopT],
  );

  const first = (type: ContentType): FeedItem | undefined =>
    items.find(({ content }) => content.type === type);
  const slide = first('announcement')?.content;
  const board = isSampleMenu ? undefined : first('menu')?.content;
  const branded = (content: Content): ReactElement => (
    <SlidePreview content={{ ...content, ...BRANDED }} orientation={orientation} />
  );

  return (
    <div className={styles.previews} data-shape={orientation}>
      {/* On a phone it scrolls sideways, which a keyboard must be able to do too. */}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <section aria-label={t('Live preview')} tabIndex={0}>
        <PricesContext value={prices}>
          <Preview caption={t('Announcement')} isSample={!slide}>
            {branded(slide ?? sampleAnnouncement(shopT))}
          </Preview>
          <Preview caption={t('Menu board')} isSample={isSampleMenu}>
            {branded(board ?? sampleBoard(shopT))}
          </Preview>
          <Preview caption={t('Kiosk')} isSample={isSampleMenu}>
            {prices && (
              <KioskPreview name={businessName} menu={prices.menu} orientation={orientation} />
            )}
          </Preview>
        </PricesContext>
      </section>
      <OrientationPicker value={orientation} onChange={setOrientation} />
    </div>
  );
}

interface PreviewProps {
  caption: string;
  isSample: boolean;
  children: ReactNode;
}

function Preview({ caption, isSample, children }: PreviewProps): ReactElement {
  return (
    <figure>
      <ScreenFrame>{children}</ScreenFrame>
      <figcaption className="hint">
        {isSample ? t('{caption} (example)', { caption }) : caption}
      </figcaption>
    </figure>
  );
}
