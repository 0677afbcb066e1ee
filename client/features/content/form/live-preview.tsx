import { useContext, useState, type ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { countPages, productsOn } from '#shared/feed/board-pages.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { OrientationPicker } from '../orientation-picker.tsx';
import { contentOf } from './draft-content.ts';
import type { Fields } from './draft.ts';
import styles from './live-preview.module.css';
import { PageStepper } from './page-stepper.tsx';
import { useMediaUrl } from './use-media-url.ts';

interface LivePreviewProps {
  fields: Fields;
  /** Of the saved file, for as long as the form has not replaced it. */
  media?: MediaFacts;
}

export function LivePreview({ fields, media }: LivePreviewProps): ReactElement {
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  const files = {
    backgroundImage: useMediaUrl('image', fields.backgroundImage),
    imageFile: useMediaUrl('image', fields.imageFile),
    videoFile: useMediaUrl('video', fields.videoFile),
    thumbnail: useMediaUrl('image', fields.thumbnail),
  };
  const title = fields.title.trim() || 'Your title';
  const body = fields.body.trim() || 'Your message appears here as you type.';
  // A still has no use for a duration, which may be half typed.
  const content = contentOf(
    { ...fields, title, body, durationSeconds: '' },
    (name) => files[name].url,
  );

  const menu = useContext(PricesContext)?.menu;
  const pages = menu && fields.type === 'menu' ? countPages(productsOn(menu, fields.groups)) : 1;
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, pages - 1);

  return (
    <section className={styles.preview} aria-label="Live preview">
      <div className={styles.top}>
        <h3>Live preview</h3>
        <OrientationPicker value={orientation} onChange={setOrientation} />
      </div>
      <div className={styles[orientation]}>
        <ScreenFrame>
          <SlidePreview
            content={content}
            media={media}
            orientation={orientation}
            elapsedMs={() => page * pageMsOf({})}
          />
        </ScreenFrame>
      </div>
      {pages > 1 && <PageStepper page={page} pages={pages} onChange={setPage} />}
      {Object.values(files).some(({ isUndrawable }) => isUndrawable) && (
        <Message tone="info">
          This browser can’t show that file as it is. It is checked and converted when you save, and
          its picture appears then.
        </Message>
      )}
    </section>
  );
}
