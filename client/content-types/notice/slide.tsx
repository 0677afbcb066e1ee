import { clsx } from 'clsx';
import { useContext, useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { PanelsContext } from '#client/drawing/area.tsx';
import type { CustomProperties } from '#client/drawing/brand-style.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useFit } from '#client/drawing/fit-text.ts';
import { useLook } from '#client/drawing/look.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { SlideWords } from '#client/drawing/slide-words.tsx';
import { ThemedGround } from '#client/drawing/themed-ground.tsx';
import { hasOrderingCode, type Content } from '#shared/content/content.ts';
import type { Rectangle } from '#shared/core/rectangle.ts';
import { useOrderingCode } from '../ordering-code/use-code.ts';
import type { SlideProps } from '../slide.ts';
import { captionOf } from './caption.ts';
import styles from './slide.module.css';

/** Only a feed with a link needs it. */
const CODE = lazyCode('qr-code', () => import('./link-code.tsx'));
/** In a box that is less wide than this for its height, the code goes under the words. */
const SIDE_BY_SIDE_RATIO = 1.1;
const SHORT_TITLE_LENGTH = 12;

export function Slide({ content, itemId, onFrame }: SlideProps<'notice'>): ReactElement {
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => reportFrame(), []);
  return <Canvas>{(canvas) => <Layout {...{ content, itemId, canvas }} />}</Canvas>;
}

function Layout(
  props: Pick<SlideProps<'notice'>, 'content' | 'itemId'> & { canvas: CanvasSize },
): ReactElement {
  const { content, canvas } = props;
  const { theme, link: ownLink } = content;
  const { t } = useLook();
  const ordering = useOrderingCode(props);
  // Two codes side by side would be scanned for each other.
  const link = ownLink ?? ordering?.link;
  const code = useWanted(CODE, Boolean(link));
  const panels = useContext(PanelsContext);
  const [room, setRoom] = useState<Rectangle>();
  const box = useFit(JSON.stringify([theme, canvas]), (element) => setRoom(roomOf(element)));
  const isTall = canvas.width < canvas.height * SIDE_BY_SIDE_RATIO;
  const request = { canvas, panels, isStacked: isTall, needsCaption: !ownLink };
  const place = link && room ? code?.placeCode({ link, room, ...request }) : undefined;
  // With no code, or no room for one, the address goes under the words.
  const isStacked = isTall || Boolean(ownLink && !place);
  const caption = (ownLink ?? place) && (
    <div className={clsx(styles.caption, !ownLink && styles.call)} dir="ltr">
      {ownLink ? captionOf(ownLink) : t('Scan to order')}
    </div>
  );
  const style: CustomProperties = {
    '--title-size': `${largestTitlePx({ ...content, link }, isTall)}px`,
  };
  return (
    <ThemedGround theme={theme} canvas={canvas}>
      <div
        ref={box}
        className={clsx(styles.notice, styles[theme], isStacked && styles.stacked)}
        style={style}
      >
        {room && (
          <SlideWords
            content={content}
            canvas={canvas}
            sheets={[styles]}
            around={[place, isStacked]}
          />
        )}
        {link && code && place ? <code.LinkCode {...{ link, place, caption }} /> : caption}
      </div>
    </ThemedGround>
  );
}

/** The ground's clear area, which the notice fills. */
function roomOf({ parentElement: area, offsetWidth, offsetHeight }: HTMLElement): Rectangle {
  return {
    x: area?.offsetLeft ?? 0,
    y: area?.offsetTop ?? 0,
    width: offsetWidth,
    height: offsetHeight,
  };
}

/** A word or two fill the screen. A sentence in a narrow column must not fall into single words. */
function largestTitlePx({ title, body, link }: Content<'notice'>, isStacked: boolean): number {
  if (title.length <= SHORT_TITLE_LENGTH) return body || link ? 240 : 320;
  if (link || isStacked) return 140;
  return body ? 180 : 220;
}

export async function loadParts(contents: Content[]): Promise<string[]> {
  const hasCode = (content: Content): boolean =>
    content.type === 'notice' && (Boolean(content.link) || hasOrderingCode(content));
  if (!contents.some(hasCode)) return [];
  await CODE.load();
  return [CODE.name];
}
