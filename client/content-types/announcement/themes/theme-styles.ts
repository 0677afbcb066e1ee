import type { ThemeId } from '#shared/content/themes.ts';
import classic from './classic.module.css';
import modern from './modern.module.css';
import professional from './professional.module.css';
import vibrant from './vibrant.module.css';
import warm from './warm.module.css';

/** Each theme lays out the same parts: slide, photo, box, plate, title and body. */
export const THEME_STYLES: Record<ThemeId, CSSModuleClasses> = {
  professional,
  warm,
  modern,
  classic,
  vibrant,
};
