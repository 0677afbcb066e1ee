import { clsx } from 'clsx';
import { useContext, useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { Photo } from '#client/drawing/photo.tsx';
import { smallCopyOf, type Prices } from '#client/drawing/prices.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { ShapingContext } from '#client/drawing/shaping.ts';
import { ThemedGround } from '#client/drawing/themed-ground.tsx';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { useSaleTime } from '#client/drawing/use-sale-time.ts';
import { useOrderingCode } from '../ordering-code/use-code.ts';
import { WithCode } from '../ordering-code/with-code.tsx';
import type { SlideProps } from '../slide.ts';
import { dealOf, type Deal } from './deal.ts';
import { isCompact } from './fit-offer.ts';
import frames from './pictures.module.css';
import { Poster } from './poster.tsx';
import styles from './slide.module.css';

function mostPicturesIn(canvas: CanvasSize): number {
  if (!isCompact(canvas)) return 3;
  return canvas.shape === 'tile' || canvas.shape === 'square' ? 0 : 1;
}

/** The first is the large one. A screen may hold only its small copy. */
function picturesOf({ rows }: Deal, urlOf: NonNullable<Prices['urlOf']>): string[] {
  const images = new Set(rows.map(({ product }) => product.image ?? ''));
  return [...images]
    .filter(Boolean)
    .map((image, at) => (at === 0 && urlOf(image)) || urlOf(smallCopyOf(image)) || '')
    .filter(Boolean);
}

export function Offer(props: SlideProps<'offer'> & Prices): ReactElement {
  const { content, onFrame, datedFrom, urlOf = (url) => url } = props;
  const { offerId, theme, title } = content;
  const { menu, at } = useSaleTime(props.menu);
  const deal = useMemo(() => dealOf(offerId, menu, at), [offerId, menu, at]);
  const [failed, setFailed] = useState<string[]>([]);
  const code = useOrderingCode(props, deal?.offer);
  const { Spread } = useContext(ShapingContext);

  // With no offer there is nothing to promise, and the stage passes the slide over.
  const isReady = deal !== undefined;
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => {
    if (isReady) reportFrame();
  }, [isReady]);
  if (!deal) return <TitleCard title={title} />;

  const found = picturesOf(deal, urlOf).filter((url) => !failed.includes(url));
  const date = datedFrom?.();

  function draw(canvas: CanvasSize, sold: Deal): ReactElement {
    const pictures = found.slice(0, mostPicturesIn(canvas));
    const hasPictures = pictures.length > 0;
    const isUpright =
      canvas.shape === 'tall' || canvas.shape === 'column' || canvas.shape === 'square';
    // A small box has no width for the words, the price and a code in one row.
    const hasWidth = canvas.shape === 'wide' && !(code && isCompact(canvas));
    const isBeside = canvas.shape === 'band' || (hasWidth && !hasPictures);
    return (
      <ThemedGround theme={theme} canvas={canvas}>
        <WithCode {...{ code, theme }} zoom={canvas.zoom}>
          <div
            className={clsx(
              styles.offer,
              styles[theme],
              isUpright && styles.upright,
              isBeside && styles.beside,
              isCompact(canvas) && styles.small,
              !hasPictures && styles.plain,
            )}
          >
            {hasPictures && (
              <div
                className={clsx(
                  frames.pictures,
                  isUpright && frames.upright,
                  isCompact(canvas) && frames.small,
                )}
                data-count={pictures.length}
              >
                {pictures.map((url) => (
                  <div key={url}>
                    <Photo
                      url={url}
                      fit="cover"
                      backdrop="#fff"
                      onFailed={() => setFailed((old) => [...old, url])}
                    />
                  </div>
                ))}
              </div>
            )}
            <Poster {...{ content, canvas, menu, date, hasPictures }} deal={sold} />
          </div>
        </WithCode>
      </ThemedGround>
    );
  }

  return <Spread>{(canvas) => draw(canvas, deal)}</Spread>;
}
