import { clsx } from 'clsx';
import { useContext, type ReactElement } from 'react';
import { secondText, type SecondTexts } from '#shared/content/second-texts.ts';
import { PanelsContext } from './area.tsx';
import { fitText, useFit } from './fit-text.ts';
import { useLook } from './look.ts';
import type { CanvasSize } from './shape.ts';
import { ShapingContext } from './shaping.ts';
import styles from './slide-words.module.css';

interface SlideWordsProps {
  content: { title: string; body?: string; translations?: SecondTexts };
  canvas: CanvasSize;
  /** Each may style the parts: box, plate, title, body and second. One must give the box a size. */
  sheets: CSSModuleClasses[];
  /** What else decides the box's size, which an old television cannot observe. */
  around?: unknown;
}

/** A title and a message in the shop's languages, made small enough for their box. */
export function SlideWords({ content, canvas, sheets, around }: SlideWordsProps): ReactElement {
  const { t, secondT = t } = useLook();
  const { fitWords } = useContext(ShapingContext);
  const panels = useContext(PanelsContext);
  const box = useFit(JSON.stringify([content, canvas, around, panels]), (element) =>
    fitWords ? fitWords(element, canvas, panels) : fitText(element),
  );
  const classOf = (part: string): string => clsx([styles, ...sheets].map((sheet) => sheet[part]));

  function wordsOf(field: 'title' | 'body'): ReactElement {
    const [first, second] = [t, secondT].map(
      ({ language }) => secondText(content, field, language) ?? content[field],
    );
    return (
      <div className={classOf(field)} dir="auto">
        {first}
        {second && second !== first && (
          <div className={classOf('second')} lang={secondT.language} dir="auto">
            {second}
          </div>
        )}
      </div>
    );
  }

  return (
    <div ref={box} className={classOf('box')}>
      <div className={classOf('plate')}>
        {wordsOf('title')}
        {wordsOf('body')}
      </div>
    </div>
  );
}
