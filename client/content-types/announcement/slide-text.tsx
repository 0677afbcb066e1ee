import { clsx } from 'clsx';
import { useRef, type ReactElement } from 'react';
import type { Content } from '#shared/content/content.ts';
import styles from './slide.module.css';
import { fitText } from '#client/drawing/fit-text.ts';
import { THEME_STYLES } from './themes/theme-styles.ts';
import { useFit } from '#client/drawing/use-fit.ts';
import type { Size } from '#client/drawing/use-size.ts';

interface SlideTextProps {
  content: Content<'announcement'>;
  canvas: Size;
}

export function SlideText({ content, canvas }: SlideTextProps): ReactElement {
  const boxRef = useRef<HTMLDivElement>(null);
  const plateRef = useRef<HTMLDivElement>(null);
  const titleRef = useRef<HTMLDivElement>(null);
  const bodyRef = useRef<HTMLDivElement>(null);
  const theme = THEME_STYLES[content.theme];

  useFit(JSON.stringify([content.title, content.body, content.theme, canvas]), () => {
    const [box, plate] = [boxRef.current, plateRef.current];
    const [title, body] = [titleRef.current, bodyRef.current];
    if (box && plate && title && body) fitText({ box, plate, title, body });
  });

  return (
    <div ref={boxRef} className={clsx(styles.box, theme.box)}>
      <div ref={plateRef} className={clsx(styles.plate, theme.plate)}>
        <div ref={titleRef} className={clsx(styles.title, theme.title)} dir="auto">
          {content.title}
        </div>
        <div ref={bodyRef} className={clsx(styles.body, theme.body)} dir="auto">
          {content.body}
        </div>
      </div>
    </div>
  );
}
