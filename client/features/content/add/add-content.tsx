import { Plus, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIncomingFiles } from '#client/common/use-incoming-files.ts';
import { EDITORS } from '#client/content-types/editors.ts';
import { fileNamesInWords } from '#client/content-types/form/file-words.ts';
import { useSelling } from '#client/data/selling.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { topDialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { CONTENT_TYPES, type ContentType } from '#shared/content/content.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import { useWorkspace } from '../workspace.ts';
import styles from './add.module.css';
import { FilesDialog } from './files-dialog.tsx';
import { offerFiles } from './offer-files.ts';
import { sortFiles, type Batch, type SortedFiles } from './sort-files.ts';
import { TypesDialog } from './types-dialog.tsx';

const WITH_OWN_BUTTON: ContentType[] = ['announcement', 'video'];
const FOR_SELLING: ContentType[] = ['menu', 'offer'];

/** Every way to a new item: the buttons, the choice of a type, and files. */
export function AddContent({ isFull }: { isFull: boolean }): ReactElement {
  const { feed, create, isFormOpen } = useWorkspace();
  const toast = useToast();
  const [isChoosing, setChoosing] = useState(false);
  /** Files that make more than one item, or none. Their list comes back after each form. */
  const [held, setWaiting] = useState<SortedFiles & { feedId?: string }>();
  // If their feed is removed, they must not go to the one that takes its place.
  const waiting = held?.feedId === feed?.id ? held : undefined;
  const isListShown = waiting !== undefined && !isFormOpen;
  const hasOwnDialog = isChoosing || isListShown;
  const isDragging = useIncomingFiles({ leavesInputs: !hasOwnDialog, onFiles: take });
  const isSelling = useSelling();
  const others = CONTENT_TYPES.filter(
    (type) => !WITH_OWN_BUTTON.includes(type) && (isSelling || !FOR_SELLING.includes(type)),
  );

  function take(files: File[]): void {
    const dialog = topDialog();
    if (dialog && !hasOwnDialog) return giveTo(dialog, files);
    if (isFull) return void toast({ tone: 'error', text: t(refusalMessage('feed-full')) });

    setChoosing(false);
    const { batches, refused } = sortFiles(files);
    const [only] = batches;
    if (only && batches.length === 1 && refused.length === 0 && !waiting)
      return create(only.type, only.files);
    setWaiting({ batches: [...(waiting?.batches ?? []), ...batches], refused, feedId: feed?.id });
  }

  function giveTo(form: Element, files: File[]): void {
    const left = offerFiles(form, files).map(({ name }) => name);
    if (left.length === files.length)
      toast({ text: t('Close this form first to add files as a new item.') });
    else if (left.length > 0)
      toast({ text: t('Left out: {names}', { names: fileNamesInWords(left) }) });
  }

  function choose(type: ContentType): void {
    setChoosing(false);
    create(type);
  }

  function open(batch: Batch): void {
    const batches = waiting?.batches.filter((each) => each !== batch) ?? [];
    setWaiting(waiting && batches.length > 0 ? { ...waiting, batches } : undefined);
    create(batch.type, batch.files);
  }

  return (
    <>
      {isFull ? (
        <Button disabled>{t('Feed Full')}</Button>
      ) : (
        <>
          {WITH_OWN_BUTTON.map((type, index) => (
            <Button
              key={type}
              variant={index === 0 ? 'primary' : undefined}
              icon={EDITORS[type].icon}
              onClick={() => create(type)}
            >
              {t(EDITORS[type].words.create)}
            </Button>
          ))}
          <Button icon={Plus} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            {t('Add something else')}
          </Button>
        </>
      )}
      {isChoosing && (
        <TypesDialog
          types={others}
          onType={choose}
          onFiles={take}
          onDismiss={() => setChoosing(false)}
        />
      )}
      {isListShown && (
        <FilesDialog
          {...waiting}
          isFull={isFull}
          onOpen={open}
          onDismiss={() => setWaiting(undefined)}
        />
      )}
      {isDragging && !topDialog() && (
        <div className={styles.dropping}>
          <p>
            <Upload />
            {isFull ? t(refusalMessage('feed-full')) : t('Drop files to add them to this feed')}
          </p>
        </div>
      )}
    </>
  );
}
