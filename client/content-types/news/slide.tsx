import { useContext, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { ShapingContext, type ShareOf } from '#client/drawing/shaping.ts';
import { Fitted, Nothing, SourceFrame } from '#client/drawing/source-frame.tsx';
import { usePage } from '#client/drawing/use-page.ts';
import { useSource, type SourceNow } from '#client/drawing/use-source.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { STALE_MS } from '#shared/sources/limits.ts';
import { headlinePagesOf, HEADLINES_PER_PAGE } from '#shared/sources/shown.ts';
import type { SlideProps } from '../slide.ts';
import styles from './slide.module.css';

/** On a full-HD screen. */
const LOW_ZONE_PX = 700;
const SHORTEST_PAGE_MS = 5000;

export function Slide(props: SlideProps<'news'>): ReactElement {
  const source = useSource(props.content.sourceId, props.onFrame);
  const { Spread } = useContext(ShapingContext);
  return (
    <Spread>
      {(canvas, shareOf) => <Headlines {...props} {...{ canvas, source, shareOf }} />}
    </Spread>
  );
}

/** A low zone shows fewer at a time, and turns more pages in the same time. */
function headlinesPerPage({ shape, height, zoom, isSmall }: CanvasSize): number {
  if (isSmall && shape !== 'column') return 1;
  return shape === 'band' || height * zoom < LOW_ZONE_PX ? 2 : HEADLINES_PER_PAGE;
}

function Headlines(
  props: SlideProps<'news'> & { canvas: CanvasSize; source: SourceNow; shareOf?: ShareOf },
): ReactElement {
  const { content, canvas, source, shareOf, elapsedMs } = props;
  const { t } = useLook();
  const all = (source.copy?.entries ?? []).slice(0, headlinePagesOf(content) * HEADLINES_PER_PAGE);
  const titles = (shareOf?.(all) ?? all).map(({ title }) => title);
  const perPage = headlinesPerPage(canvas);
  const pages =
    Math.min(
      Math.ceil(titles.length / perPage),
      Math.floor(pageMsOf(content) / SHORTEST_PAGE_MS),
    ) || 1;
  const page = Math.min(usePage(pageMsOf(content) / pages, elapsedMs), pages - 1);
  const shown = titles.slice(page * perPage, (page + 1) * perPage);
  const aside = pages > 1 ? t('Page {page} of {pages}', { page: page + 1, pages }) : undefined;

  return (
    <SourceFrame {...{ content, canvas, source }} staleMs={STALE_MS.news} aside={aside}>
      {shown.length === 0 ? (
        <Nothing>{t('No headlines just now')}</Nothing>
      ) : (
        <Fitted subject={shown.join()} scales={[0.44, 0.9]} keepsWhole="span">
          <ul className={styles.headlines} data-few={perPage < HEADLINES_PER_PAGE}>
            {shown.map((title, index) => (
              <li key={index} dir="auto">
                <span>{title}</span>
              </li>
            ))}
          </ul>
        </Fitted>
      )}
    </SourceFrame>
  );
}
