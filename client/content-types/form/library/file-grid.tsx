import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Pager } from '#client/ui/buttons/pager.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { t } from '#client/ui/language/t.ts';
import { sizeInWords } from '#shared/core/figures.ts';
import type { LibraryFile } from '#shared/media/library.ts';
import type { Media } from '#shared/media/media.ts';
import { placesOf } from '#shared/media/use-words.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import { MEDIA_KINDS } from './kinds.ts';
import styles from './library.module.css';
import type { Library } from './use-library.ts';

/** The tiles of one page, and the way to the other pages. */
export function FileGrid(props: { library: Library; children: ReactNode }): ReactElement {
  const { filters, filter, pages } = props.library;
  const { page } = filters;
  const grid = useRef<HTMLUListElement>(null);

  function turnTo(next: number): void {
    filter({ page: next });
    grid.current?.scrollIntoView();
  }

  return (
    <>
      <ul ref={grid} className={styles.grid} aria-label={t('Files')}>
        {props.children}
      </ul>
      <Pager page={page} pages={pages} onTurn={turnTo} />
    </>
  );
}

/** A file from a program may have no name. */
export const nameOf = ({ fileName, kind }: Media): string => fileName || t(MEDIA_KINDS[kind].name);

/** Such as "Video · 12 s · 4 MB". A line breaks only between facts. */
export function factsInWords({ kind, durationMs, pages, bytes }: LibraryFile): string {
  return [
    t(MEDIA_KINDS[kind].name),
    durationMs && durationInWords(t, durationMs),
    pages && t('{count, plural, one {# page} other {# pages}}', { count: pages.length }),
    bytes && sizeInWords(t, bytes),
  ]
    .flatMap((fact) => (fact ? fact.replaceAll(' ', '\u00a0') : []))
    .join(' · ');
}

function stateInWords({ status, uses: [use], useCount }: LibraryFile): string {
  if (status === 'failed') return t('Could not be prepared');
  if (status === 'processing') return t('Being prepared…');
  return use ? t(placesOf(use, useCount)) : t('Not in use');
}

interface FileTileProps {
  file: LibraryFile;
  onPress: () => void;
  isSelected?: boolean;
  /** The press itself selects it. */
  isToggle?: boolean;
  disabled?: boolean;
  /** Lies over the corner of the picture. */
  children?: ReactNode;
}

export function FileTile(props: FileTileProps): ReactElement {
  const { file, onPress, isSelected, isToggle, disabled, children } = props;
  return (
    <li className={clsx(styles.tile, isSelected && styles.selected)}>
      <button
        type="button"
        aria-pressed={isToggle && isSelected}
        disabled={disabled}
        onClick={onPress}
      >
        <Thumbnail file={file} />
        <strong dir="auto">{nameOf(file)}</strong>{' '}
        <span className="hint">{factsInWords(file)}</span>{' '}
        <span className={clsx('hint', file.useCount > 0 && styles.used)}>{stateInWords(file)}</span>
      </button>
      {children}
    </li>
  );
}

/** `isWhole` is for a large view, which takes the picture itself and crops none of it. */
export function Thumbnail({ file, isWhole }: { file: Media; isWhole?: boolean }): ReactElement {
  const { kind, status, url, thumbnailUrl, needsLightBackdrop } = file;
  const Icon = status === 'failed' ? TriangleAlert : MEDIA_KINDS[kind].Icon;
  return (
    <span
      className={styles.thumbnail}
      data-kind={kind}
      data-is-whole={isWhole ?? needsLightBackdrop}
    >
      {thumbnailUrl && (
        <img
          src={isWhole && status === 'ready' ? url : thumbnailUrl}
          alt=""
          loading="lazy"
          draggable={false}
        />
      )}
      {(!thumbnailUrl || kind !== 'image') && (
        <span data-tone={status === 'failed' ? 'danger' : 'neutral'}>
          {status === 'processing' ? <Spinner /> : <Icon />}
        </span>
      )}
    </span>
  );
}
