import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { OrientationPicker } from '#client/common/orientation-picker.tsx';
import type { PageWords } from '#client/content-types/editor.ts';
import type { Orientation } from '#shared/layouts/layout.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import styles from './live-preview.module.css';

interface PreviewPanelProps {
  screen: (orientation: Orientation) => ReactNode;
  /** Below the screen. */
  children: ReactNode;
}

/** A form's preview, on a screen that can be turned. */
export function PreviewPanel({ screen, children }: PreviewPanelProps): ReactElement {
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  return (
    <section className={styles.preview} aria-label={t('Live preview')}>
      <div className={styles.top}>
        <h3 className="label">{t('Live preview')}</h3>
        <OrientationPicker value={orientation} onChange={setOrientation} />
      </div>
      <div className={orientation === 'portrait' ? styles.portrait : undefined}>
        <ScreenFrame>{screen(orientation)}</ScreenFrame>
      </div>
      {children}
    </section>
  );
}

interface PageStepperProps {
  words: Omit<PageWords, 'summary'>;
  /** From 0. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

export function PageStepper({ words, page, pages, onChange }: PageStepperProps): ReactElement {
  return (
    <div className={styles.pages}>
      <IconButton
        icon={ChevronLeft}
        label={t(words.previous)}
        onClick={() => onChange((page + pages - 1) % pages)}
      />
      <output>{t(words.place(page + 1, pages))}</output>
      <IconButton
        icon={ChevronRight}
        label={t(words.next)}
        onClick={() => onChange((page + 1) % pages)}
      />
    </div>
  );
}
