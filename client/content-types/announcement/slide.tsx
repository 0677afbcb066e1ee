import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { fitText, useFit } from '#client/drawing/fit-text.ts';
import { Photo } from '#client/drawing/photo.tsx';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { Size } from '#client/drawing/use-size.ts';
import type { ThemeId } from '#shared/content/themes.ts';
import type { SlideProps } from '../slide.ts';
// The themes come after the common sheet, so that they can overrule it.
import styles from './slide.module.css';
import classic from './themes/classic.module.css';
import modern from './themes/modern.module.css';
import professional from './themes/professional.module.css';
import vibrant from './themes/vibrant.module.css';
import warm from './themes/warm.module.css';

/** Each theme lays out the same parts: slide, photo, box, plate, title and body. */
const THEMES: Record<ThemeId, CSSModuleClasses> = { professional, warm, modern, classic, vibrant };

export function Slide(props: SlideProps<'announcement'>): ReactElement {
  return <Canvas>{(canvas) => <Layout {...props} canvas={canvas} />}</Canvas>;
}

function Layout(props: SlideProps<'announcement'> & { canvas: Size }): ReactElement {
  const { content, urls, canvas, onFrame, onFailed } = props;
  const { title, body, theme } = content;
  const box = useFit(JSON.stringify([title, body, theme, canvas]), fitText);
  const classOf = (part: string): string => clsx(styles[part], THEMES[theme][part]);

  return (
    <div className={classOf('slide')} style={themeColors(theme)}>
      <div className={classOf('photo')}>
        <Photo url={urls[0]} fit="cover" backdrop="none" onFrame={onFrame} onFailed={onFailed} />
      </div>
      <div ref={box} className={classOf('box')}>
        <div className={classOf('plate')}>
          <div className={classOf('title')} dir="auto">
            {title}
          </div>
          <div className={classOf('body')} dir="auto">
            {body}
          </div>
        </div>
      </div>
    </div>
  );
}
