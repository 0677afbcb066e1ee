import { clsx } from 'clsx';
import { useContext, useDeferredValue, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { productsOn } from '#shared/catalogue/groups.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Content } from '#shared/content/content.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { secondText } from '#shared/content/second-texts.ts';
import type { Translate } from '#shared/core/message.ts';
import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { PanelsContext, ShareContext } from '#client/drawing/area.tsx';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import type { CustomProperties } from '#client/drawing/brand-style.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useFit } from '#client/drawing/fit-text.ts';
import { useLook } from '#client/drawing/look.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { useThemeStyle } from '#client/drawing/theme-style.ts';
import { usePage } from '#client/drawing/use-page.ts';
import type { Size } from '#client/drawing/use-size.ts';
import type { Edge } from '../ordering-code/place-card.ts';
import { useOrderingCode } from '../ordering-code/use-code.ts';
import { WithCode } from '../ordering-code/with-code.tsx';
import type { SlideProps } from '../slide.ts';
import styles from './board.module.css';
import themes from './board-themes.module.css';
import { Columns, type Selling } from './columns.tsx';
import { fitBoard } from './fit-board.ts';
import { planScreen, type Sheet } from './plan.ts';

const PART = lazyCode('board', () => import('./part.tsx'));
const SELLING = lazyCode('selling', () => import('./selling.tsx'));
const SCREEN_AREA = 1920 * 1080;
/** A screen with the strip on still counts as whole. */
const WHOLE_SHARE = 0.8;
const WIDEST_SCREEN = 2.2;
/** The products on a page of a sample board, whose pages no server has counted. */
const SAMPLE_PAGE = 12;

/** Offers and hours count before they begin, since the screen may be offline by then. */
const needsSelling = ({ optionSets, offers, groupHours, tax, products }: Menu): boolean =>
  Boolean(
    optionSets ||
    offers ||
    groupHours ||
    tax?.isAdded ||
    products.some((it) => it.pieceWeight || it.noticeDays),
  );

/** Any board may be put in a zone or on a wall, so every screen keeps the part for those. */
export async function loadParts(_contents: Content[], menu?: Menu): Promise<string[]> {
  const parts = menu && needsSelling(menu) ? [PART, SELLING] : [PART];
  await Promise.all(parts.map((part): Promise<unknown> => part.load()));
  return parts.map(({ name }) => name);
}

/** A removed board's products leave the menu at once, but it needs them until it has faded out. */
function useMenu({ itemId, onFrame, content }: SlideProps<'menu'>): Menu | undefined {
  const latest = useContext(PricesContext)?.menu;
  const [menu, setMenu] = useState(latest);
  // When both come together, the board hears of its removal one drawing later.
  const mayBeLeaving = useDeferredValue(latest) !== latest || (itemId && !onFrame);
  if (latest === menu) return menu;
  if (mayBeLeaving && latest && productsOn(latest, content).length === 0) return menu;
  setMenu(latest);
  return latest;
}

export function Slide(props: SlideProps<'menu'>): ReactElement {
  const sent = useMenu(props);
  const isNeeded = sent !== undefined && needsSelling(sent);
  const { SoldNow } = useWanted(SELLING, isNeeded) ?? {};
  const draw = (menu?: Menu, selling?: Selling): ReactElement => (
    <Canvas>{(canvas) => <Board {...props} {...{ canvas, menu, selling }} />}</Canvas>
  );
  if (!isNeeded) return draw(sent);
  // Until its code has come, a plain price could be a wrong one.
  return SoldNow ? <SoldNow menu={sent} board={props.content} draw={draw} /> : draw();
}

interface BoardProps extends SlideProps<'menu'> {
  canvas: Size;
  menu?: Menu;
  selling?: Selling;
}

function Board(props: BoardProps): ReactElement {
  const { elapsedMs, onFrame, canvas, menu, selling } = props;
  const content: Content<'menu'> & { pages?: number } = props.content;
  const { theme, style = 'list', screens = 1 } = content;
  const look = useLook();
  const { t, secondT = t } = look;
  const prices = useContext(PricesContext);
  const panels = useContext(PanelsContext);
  const share = useContext(ShareContext);
  // Boards are planned in the pixels of a full-HD screen, of which a wall has several.
  const pixel = Math.sqrt((canvas.width * canvas.height) / (share * SCREEN_AREA));
  const [width, height] = [canvas.width / pixel, canvas.height / pixel];
  const isWhole =
    !panels && share > WHOLE_SHARE && Math.max(width / height, height / width) < WIDEST_SCREEN;
  const isPlain = isWhole && style === 'list' && screens === 1 && !selling;

  const part = useWanted(PART, !isPlain);
  const isWaiting = (!isPlain && !part) || (prices !== undefined && !menu);
  const used = isPlain ? undefined : part;
  const products = useMemo(() => (menu ? productsOn(menu, content) : []), [menu, content]);
  const pageMs = pageMsOf(content);
  const timedPages = content.pages ?? (Math.ceil(products.length / SAMPLE_PAGE) || 1);
  const isBilingual = secondT !== t;
  const code = useOrderingCode(props);
  const [codeEdge, setCodeEdge] = useState<Edge>();
  const plan = useMemo(() => {
    const box = { width, height, panels, isBilingual, isWhole, timedPages, pageMs, codeEdge };
    return used ? used.planBox(products, style, box) : planScreen(products, box);
  }, [
    used,
    products,
    style,
    width,
    height,
    panels,
    isBilingual,
    isWhole,
    timedPages,
    pageMs,
    codeEdge,
  ]);
  const adds = useMemo(
    () => ({ ...used?.additionsFor(plan.style, products, look), ...selling }),
    [used, plan.style, products, look, selling],
  );

  // Its own pages share the time that the server gave it, in as many whole rounds as there is time for.
  const pages = plan.pages.length;
  const turns = pages * Math.max(Math.floor(timedPages / pages), 1);
  const page = Math.min(usePage((timedPages * pageMs) / turns, elapsedMs), turns - 1) % pages;
  const shown = plan.pages[page];
  const root = useFit(isWaiting || shown, (element) => fitBoard(element, plan));

  // The menu is to a board what its photo is to an announcement.
  const isReady = menu !== undefined && !isWaiting;
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => {
    if (isReady) reportFrame();
  }, [isReady]);

  const titleIn = ({ language }: Translate): string =>
    secondText(content, 'title', language) ?? content.title;
  const [title, secondTitle] = [titleIn(t), titleIn(secondT)];
  const date = prices?.datedFrom?.();

  function sheetOf({ place, zoom, shape, hasTitle }: Sheet, at: number): ReactElement {
    const scale = zoom * pixel;
    const surface: CustomProperties = {
      left: `${place.x}%`,
      top: `${place.y}%`,
      width: `${place.width / scale}%`,
      height: `${place.height / scale}%`,
      transform: `scale(${scale})`,
      '--zoom': String(zoom),
    };
    const isWide = place.width * width >= place.height * height;
    return (
      <div
        key={at}
        className={styles.surface}
        style={surface}
        data-orientation={isWide ? 'landscape' : 'portrait'}
      >
        <div
          className={clsx(styles.board, themes.themed, adds.className)}
          data-theme={theme}
          data-style={plan.style}
          data-shape={shape}
          data-titled={hasTitle}
          dir="auto"
        >
          {hasTitle && (
            <h2 data-long={title.length > 24}>
              <span>
                {title}
                {secondTitle !== title && <small lang={secondT.language}>{secondTitle}</small>}
              </span>
              {theme === 'brand' && <BrandLogo surface="bold" className={themes.logo} />}
            </h2>
          )}
          {menu && products.length > 0 ? (
            <WithCode
              {...{ theme, zoom }}
              {...(at === plan.sheets.length - 1 && { code, onPlaced: setCodeEdge })}
            >
              <Columns key={page} columns={shown?.[at] ?? []} {...{ products, menu, adds }} />
            </WithCode>
          ) : (
            <p className={styles.empty} dir="ltr">
              {t('Please ask at the counter.')}
            </p>
          )}
          <footer className={styles.foot} dir="ltr">
            <b>{date && t('Prices as of {date}', { date })}</b>
            {pages > 1 && t('Page {page} of {pages}', { page: page + 1, pages })}
          </footer>
        </div>
      </div>
    );
  }

  return (
    <div ref={root} className={styles.ground} style={useThemeStyle(theme)}>
      {!isWaiting && plan.sheets.map(sheetOf)}
    </div>
  );
}
