import { clsx } from 'clsx';
import { useContext, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { productsOn } from '#shared/catalogue/groups.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { columnsOf } from '#shared/feed/board-pages.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { SlideProps } from '../slide.ts';
import { BoardPage } from './board-page.tsx';
import styles from './board.module.css';
import themes from './board-themes.module.css';

export function Slide({ content, elapsedMs, onFrame }: SlideProps<'menu'>): ReactElement {
  const { title, theme } = content;
  const { menu, datedFrom } = useContext(PricesContext) ?? {};
  const columns = useMemo(() => columnsOf(menu ? productsOn(menu, content) : []), [menu, content]);
  const pages = Math.ceil(columns.length / 2);
  const page = Math.min(usePage(pageMsOf(content), elapsedMs), pages - 1);
  const date = datedFrom?.();

  // The menu is to a board what its photo is to an announcement.
  const hasMenu = menu !== undefined;
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => {
    if (hasMenu) reportFrame();
  }, [hasMenu]);

  return (
    <Canvas>
      {() => (
        <div
          className={clsx(styles.board, themes.themed)}
          data-theme={theme}
          style={themeColors(theme)}
          dir="auto"
        >
          <h2 data-long={title.length > 24}>{title}</h2>
          {menu && pages > 0 ? (
            <BoardPage
              key={page}
              columns={columns.slice(2 * page, 2 * page + 2)}
              currency={menu.currency}
            />
          ) : (
            <p className={styles.empty} dir="ltr">
              Please ask at the counter.
            </p>
          )}
          <div className={styles.foot} dir="ltr">
            <b>{date && `Prices as of ${date}`}</b>
            {pages > 1 && `Page ${page + 1} of ${pages}`}
          </div>
        </div>
      )}
    </Canvas>
  );
}

/** The page that is due, from 0. Without `elapsedMs` it stays where it is. */
function usePage(pageMs: number, elapsedMs?: () => number): number {
  const [page, setPage] = useState(0);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function turn(): void {
      if (!elapsedMs) return;
      const ms = elapsedMs();
      const due = Math.max(Math.floor(ms / pageMs), 0);
      setPage(due);
      timer = setTimeout(turn, Math.ceil((due + 1) * pageMs - ms));
    }
    turn();
    return () => clearTimeout(timer);
  }, [pageMs, elapsedMs]);

  return page;
}
