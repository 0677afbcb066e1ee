import { Play, Square } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { pageWordsOf } from '#client/content-types/page-words.ts';
import { soldOn } from '#client/content-types/menu/sold.ts';
import { useNow } from '#client/data/use-now.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { mainFileOf, pagesOf, playsToEnd, showsMenu } from '#shared/content/content.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { MEDIA_RULES } from '#shared/media/rules.ts';
import { previewContentOf } from './draft-content.ts';
import { chosenFilesOf, withFiles, type ChosenFile, type Fields } from './draft.ts';
import styles from './live-preview.module.css';
import { LocalFile, type LocalCopy } from './local-file.tsx';
import { PageStepper, PreviewPanel } from './preview-panel.tsx';

interface LivePreviewProps {
  fields: Fields;
  /** Of the saved file, for as long as the form has not replaced it. */
  media?: MediaFacts;
}

export function LivePreview({ fields, media: savedMedia }: LivePreviewProps): ReactElement {
  const [copies, setCopies] = useState<Record<string, LocalCopy>>({});
  const allFiles = chosenFilesOf(fields);
  const media = allFiles[0]?.media ?? savedMedia;
  const copyOf = ({ name, file }: ChosenFile): LocalCopy | undefined =>
    copies[name]?.file === file ? copies[name] : undefined;
  const content = previewContentOf(
    withFiles(fields, (chosen) => ({ url: isLocal(chosen) ? copyOf(chosen)?.url : chosen.url })),
  );

  const menu = useContext(PricesContext)?.menu;
  const now = useNow();
  const boardPages =
    menu && showsMenu(content) ? countPages(soldOn(content, menu, now).products, content) : 1;
  const pages = pagesOf(content, media) || boardPages;
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, pages - 1);
  // Of a list, only the file on show is read, since a phone has no room for 200 decoded photos.
  const files = allFiles.filter((each) => isLocal(each) && (each.listed?.index ?? page) === page);
  const isUndrawable = files.some((chosen) => copyOf(chosen)?.isUndrawable);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const canPlay =
    playsToEnd(content) && mainFileOf(content) !== '' && (media?.status ?? 'ready') === 'ready';
  const isPlaying = canPlay && wantsToPlay;

  return (
    <PreviewPanel
      screen={(orientation) => (
        <SlidePreview
          // Or the picture before would stay, as it does on a screen.
          key={String(isUndrawable)}
          content={{ ...content, ...(showsMenu(content) && { pages }) }}
          media={media}
          orientation={orientation}
          trial={isPlaying ? 'playing' : 'stopped'}
          elapsedMs={() => page * pageMsOf({})}
        />
      )}
    >
      {pages > 1 && (
        <PageStepper
          words={pageWordsOf(content.type)}
          page={page}
          pages={pages}
          onChange={setPage}
        />
      )}
      {canPlay && (
        <div className={styles.pages}>
          <Button icon={isPlaying ? Square : Play} onClick={() => setWantsToPlay(!isPlaying)}>
            {t(isPlaying ? 'Stop preview' : 'Play preview')}
          </Button>
        </div>
      )}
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
      {isUndrawable && (
        <Message tone="info">
          {t(
            'This browser can’t show that file as it is. It is checked and converted when you save, and its image appears then.',
          )}
        </Message>
      )}
    </PreviewPanel>
  );
}

/** Whether it is shown from this device. Only the server can draw a document. */
function isLocal({ file, url, purpose, listed }: ChosenFile): boolean {
  return Boolean(file) && MEDIA_RULES[purpose].kind !== 'document' && !(listed && url);
}
