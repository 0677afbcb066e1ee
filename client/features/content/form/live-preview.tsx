import { useState, type ReactElement } from 'react';
import type { Orientation } from '#client/stage/canvas.tsx';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ChoiceGroup } from '#client/ui/choice-group.tsx';
import { ScreenFrame } from '#client/ui/screen-frame.tsx';
import { contentOf } from './draft-content.ts';
import type { Fields } from './draft.ts';
import styles from './live-preview.module.css';
import { useMediaUrl } from './use-media-url.ts';

const ORIENTATIONS = [
  { value: 'landscape', label: 'Landscape' },
  { value: 'portrait', label: 'Portrait' },
] as const;

export function LivePreview({ fields }: { fields: Fields }): ReactElement {
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  const urls = {
    backgroundImage: useMediaUrl(fields.backgroundImage),
    imageFile: useMediaUrl(fields.imageFile),
    videoFile: useMediaUrl(fields.videoFile),
    thumbnail: useMediaUrl(fields.thumbnail),
  };
  const title = fields.title.trim() || 'Your title';
  const body = fields.body.trim() || 'Your message appears here as you type.';
  const content = contentOf({ ...fields, title, body }, (name) => urls[name]);

  return (
    <section className={styles.preview} aria-label="Live preview">
      <div className={styles.top}>
        <h3>Live preview</h3>
        <ChoiceGroup
          label="Screen"
          hideLabel
          choices={ORIENTATIONS}
          value={orientation}
          onChange={setOrientation}
        />
      </div>
      <div className={styles[orientation]}>
        <ScreenFrame>
          <SlidePreview content={content} orientation={orientation} />
        </ScreenFrame>
      </div>
    </section>
  );
}
