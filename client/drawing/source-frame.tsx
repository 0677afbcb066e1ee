import { useContext, type ReactElement, type ReactNode } from 'react';
import type { Content } from '#shared/content/content.ts';
import { secondText } from '#shared/content/second-texts.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import type { Translate } from '#shared/core/message.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { applyLargest, useFit } from './fit-text.ts';
import { useLook } from './look.ts';
import type { CanvasSize } from './shape.ts';
import { ShapingContext } from './shaping.ts';
import styles from './source-frame.module.css';
import { ThemedGround } from './themed-ground.tsx';
import type { SourceNow } from './use-source.ts';

/** On a full-HD screen. */
const NARROWEST_TABLE_PX = 900;
const ROW_RATIO = 3.9;
/** One long word does not take every row below this scale. */
const SMALLEST_FOR_WHOLE = 0.53;

interface SourceFrameProps {
  content: Content & { theme: ThemeId };
  canvas: CanvasSize;
  source: SourceNow;
  /** From this age, the slide says how old its copy is. */
  staleMs: number;
  /** Beside the title, such as the date. */
  aside?: string;
  children: ReactNode;
}

function ageInWords(t: Translate, ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours < 1)
    return t('Updated {count, plural, one {# minute} other {# minutes}} ago', { count: minutes });
  return hours < 48
    ? t('Updated {count, plural, one {# hour} other {# hours}} ago', { count: hours })
    : t('Updated {count, plural, one {# day} other {# days}} ago', {
        count: Math.floor(hours / 24),
      });
}

/** What agendas and news share: a theme, the owner's title, and the age of a stale copy. */
export function SourceFrame(props: SourceFrameProps): ReactElement {
  const { content, canvas, source, staleMs, aside, children } = props;
  const { t, secondT = t } = useLook();
  const [title = '', secondTitle] = [t, secondT].map(
    ({ language }) => secondText(content, 'title', language) ?? content.title,
  );
  const ageMs = source.copy ? source.now - source.copy.readAt : 0;

  const { fitHead } = useContext(ShapingContext);
  const head = useFit(
    JSON.stringify([title, secondTitle, aside, content.theme, canvas]),
    (element) => fitHead?.(element, canvas),
  );

  return (
    <ThemedGround theme={content.theme} canvas={canvas}>
      <div className={styles.frame} data-flow={flowOf(canvas)}>
        <div ref={head} className={styles.head}>
          <h2 dir="auto" data-long={title.length > 22}>
            {title}
            {secondTitle !== title && <small lang={secondT.language}>{secondTitle}</small>}
          </h2>
          {aside && <p>{aside}</p>}
        </div>
        <div className={styles.entries}>
          {children}
          {ageMs >= staleMs && <p className={styles.age}>{ageInWords(t, ageMs)}</p>}
        </div>
      </div>
    </ThemedGround>
  );
}

/** How entries lie, for their style sheets. `tight` is a stack with little height. */
function flowOf({ shape, width, height, zoom }: CanvasSize): 'table' | 'stack' | 'tight' | 'row' {
  if (width > height * ROW_RATIO) return 'row';
  if (shape === 'tall' || shape === 'column') return 'stack';
  return shape === 'square' || width * zoom < NARROWEST_TABLE_PX ? 'tight' : 'table';
}

interface FittedProps {
  /** It is fitted again when this changes. */
  subject: unknown;
  /** The scales between which its text is set. Rows that do not fit at the smallest are hidden. */
  scales: [smallest: number, largest: number];
  /** Selects the rows, which are hidden from the last. The first of a list always stays. */
  optional?: string;
  /** Selects the texts that are set smaller, where that spares them a broken word or a cut. */
  keepsWhole?: string;
  children: ReactElement;
}

/** Takes the room that the frame has left. */
export function Fitted({
  subject,
  scales: [smallest, largest],
  optional = 'li + li',
  keepsWhole,
  children,
}: FittedProps): ReactElement {
  const box = useFit(subject, (element) => {
    const list = element.firstChild as HTMLElement;
    const rows = Array.from(list.querySelectorAll<HTMLElement>(optional));
    const fitsAt = (scale: number): boolean => {
      element.style.fontSize = `${scale}em`;
      return list.offsetHeight <= element.clientHeight && list.scrollWidth <= element.clientWidth;
    };
    rows.forEach((row) => (row.style.display = ''));
    for (const row of rows.reverse()) if (!fitsAt(smallest)) row.style.display = 'none';
    const least = fitsAt(smallest) ? smallest : smallest / 4;
    fitsAt(Math.max(least, SMALLEST_FOR_WHOLE));
    const texts = keepsWhole ? Array.from(list.querySelectorAll<HTMLElement>(keepsWhole)) : [];
    const whole = texts.filter(isWhole);
    applyLargest(least, (scale) => fitsAt(scale) && whole.every(isWhole), largest);
  });
  return (
    <div className={styles.room}>
      <div ref={box}>{children}</div>
    </div>
  );
}

function isWhole(text: HTMLElement): boolean {
  // In a table, a long word would otherwise just widen its cell.
  const width = text.clientWidth;
  text.style.overflowWrap = text.style.wordBreak = 'normal';
  // Tall letters reach a little past their line, which is not a line cut off.
  const isCut = text.scrollHeight > text.clientHeight * 1.1 || text.scrollWidth > width;
  text.style.overflowWrap = text.style.wordBreak = '';
  return !isCut;
}

/** In place of the entries. */
export function Nothing({ children }: { children: string }): ReactElement {
  return <p className={styles.nothing}>{children}</p>;
}
