import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { Announcement } from '#shared/content/content.ts';
import styles from './slide.module.css';
import { Canvas } from '#client/drawing/canvas.tsx';
import { Photo } from '#client/drawing/photo.tsx';
import type { SlideReports } from '#client/drawing/reports.ts';
import { SlideText } from './slide-text.tsx';
import { THEME_STYLES } from './themes/theme-styles.ts';

interface AnnouncementSlideProps extends SlideReports {
  content: Announcement;
  url?: string;
}

export function AnnouncementSlide({
  content,
  url,
  ...reports
}: AnnouncementSlideProps): ReactElement {
  const theme = THEME_STYLES[content.theme];
  return (
    <Canvas>
      {(canvas) => (
        <div className={clsx(styles.slide, theme.slide)} style={themeColors(content.theme)}>
          <div className={clsx(styles.photo, theme.photo)}>
            <Photo url={url} {...reports} />
          </div>
          <SlideText content={content} canvas={canvas} />
        </div>
      )}
    </Canvas>
  );
}
