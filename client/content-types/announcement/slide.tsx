import { clsx } from 'clsx';
import { useRef, type ReactElement } from 'react';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { SlideProps } from '../slide.ts';
import styles from './slide.module.css';
import { Canvas } from '#client/drawing/canvas.tsx';
import { Photo } from '#client/drawing/photo.tsx';
import type { Content } from '#shared/content/content.ts';
import { fitText } from '#client/drawing/fit-text.ts';
import { useFit } from '#client/drawing/use-fit.ts';
import type { Size } from '#client/drawing/use-size.ts';
import { THEME_STYLES } from './themes/theme-styles.ts';

export function Slide(props: SlideProps<'announcement'>): ReactElement {
  const { content, urls, onFrame, onFailed } = props;
  const theme = THEME_STYLES[content.theme];
  return (
    <Canvas>
      {(canvas) => (
        <div className={clsx(styles.slide, theme.slide)} style={themeColors(content.theme)}>
          <div className={clsx(styles.photo, theme.photo)}>
            <Photo url={urls[0]} onFrame={onFrame} onFailed={onFailed} />
          </div>
          <SlideText content={content} canvas={canvas} />
        </div>
      )}
    </Canvas>
  );
}

interface SlideTextProps {
  content: Content<'announcement'>;
  canvas: Size;
}

function SlideText({ content, canvas }: SlideTextProps): ReactElement {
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
