import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { SlideProps } from '../slide.ts';
import styles from './slide.module.css';
import { Canvas } from '#client/drawing/canvas.tsx';
import { Photo } from '#client/drawing/photo.tsx';
import { SlideText } from './slide-text.tsx';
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
