import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import { Canvas } from '#client/drawing/canvas.tsx';
import { useLook } from '#client/drawing/look.ts';
import { Photo } from '#client/drawing/photo.tsx';
import type { CanvasSize } from '#client/drawing/shape.ts';
import { SlideWords } from '#client/drawing/slide-words.tsx';
import { useThemeStyle } from '#client/drawing/theme-style.ts';
import { ornamentPx } from '#client/drawing/themed-ground.tsx';
import type { ThemeId } from '#shared/content/themes.ts';
import { BesideCode } from '../ordering-code/beside-code.tsx';
import type { SlideProps } from '../slide.ts';
// The themes come after the common sheet, so that they can overrule it.
import styles from './slide.module.css';
import brand from './themes/brand.module.css';
import classic from './themes/classic.module.css';
import modern from './themes/modern.module.css';
import professional from './themes/professional.module.css';
import vibrant from './themes/vibrant.module.css';
import warm from './themes/warm.module.css';

/** Each theme lays out the same parts: slide, photo, box, plate, title and body. */
const THEMES: Record<ThemeId, CSSModuleClasses> = {
  professional,
  warm,
  modern,
  classic,
  vibrant,
  brand,
};

export function Slide(props: SlideProps<'announcement'>): ReactElement {
  return (
    <BesideCode {...props}>
      <Canvas>{(canvas) => <Layout {...props} canvas={canvas} />}</Canvas>
    </BesideCode>
  );
}

function Layout(props: SlideProps<'announcement'> & { canvas: CanvasSize }): ReactElement {
  const { content, urls, canvas, onFrame, onFailed } = props;
  const { theme } = content;
  const { businessName } = useLook();
  const classOf = (part: string): string => clsx(styles[part], THEMES[theme][part]);

  return (
    <div
      className={classOf('slide')}
      style={{ ...useThemeStyle(theme), fontSize: ornamentPx(canvas) }}
    >
      <div className={classOf('photo')}>
        <Photo url={urls[0]} fit="cover" backdrop="none" onFrame={onFrame} onFailed={onFailed} />
      </div>
      {theme === 'brand' && (
        <div className={brand.sign}>
          <BrandLogo surface="bold" fallback={<bdi className={brand.name}>{businessName}</bdi>} />
        </div>
      )}
      <SlideWords content={content} canvas={canvas} sheets={[styles, THEMES[theme]]} />
    </div>
  );
}
