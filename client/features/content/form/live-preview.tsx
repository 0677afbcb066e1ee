import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { showsMenu } from '#shared/content/content.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { productsOn } from '#shared/catalogue/groups.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { OrientationPicker } from '../orientation-picker.tsx';
import { previewContentOf } from './draft-content.ts';
import { chosenFilesOf, withFiles, type ChosenFile, type Fields } from './draft.ts';
import styles from './live-preview.module.css';
import { LocalFile, type LocalCopy } from './local-file.ts';

interface LivePreviewProps {
  fields: Fields;
  /** Of the saved file, for as long as the form has not replaced it. */
  media?: MediaFacts;
}

export function LivePreview({ fields, media }: LivePreviewProps): ReactElement {
  const [orientation, setOrientation] = useState<Orientation>('landscape');
  const [copies, setCopies] = useState<Record<string, LocalCopy>>({});
  const files = chosenFilesOf(fields);
  const copyOf = ({ name, file }: ChosenFile): LocalCopy | undefined =>
    copies[name]?.file === file ? copies[name] : undefined;
  const content = previewContentOf(
    withFiles(fields, (chosen) => ({ url: chosen.file ? copyOf(chosen)?.url : chosen.url })),
  );

  const menu = useContext(PricesContext)?.menu;
  const pages = menu && showsMenu(content) ? countPages(productsOn(menu, content)) : 1;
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
      {files.map(
        ({ name, file, purpose }) =>
          file && (
            <LocalFile
              key={name}
              file={file}
              purpose={purpose}
              onRead={(copy) => setCopies((all) => ({ ...all, [name]: copy }))}
            />
          ),
      )}
      {files.some((chosen) => copyOf(chosen)?.isUndrawable) && (
        <Message tone="info">
          This browser can’t show that file as it is. It is checked and converted when you save, and
          its picture appears then.
        </Message>
      )}
    </section>
  );
}

interface PageStepperProps {
  /** From 0. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

function PageStepper({ page, pages, onChange }: PageStepperProps): ReactElement {
  return (
    <div className={styles.pages}>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        onClick={() => onChange((page + pages - 1) % pages)}
      />
      <output>
        Page {page + 1} of {pages}
      </output>
      <IconButton
        icon={ChevronRight}
        label="Next page"
        onClick={() => onChange((page + 1) % pages)}
      />
    </div>
  );
}
