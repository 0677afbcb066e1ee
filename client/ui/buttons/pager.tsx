import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../language/t.ts';
import { IconButton } from './button.tsx';
import styles from './pager.module.css';

interface PagerProps {
  /** From 1. */
  page: number;
  pages: number;
  /** In place of the page's number. */
  place?: string;
  disabled?: boolean;
  onTurn: (page: number) => void;
}

/** The way to the other pages of a list, if it has any. */
export function Pager({ page, pages, place, disabled, onTurn }: PagerProps): ReactElement | null {
  if (pages <= 1) return null;
  return (
    <nav className={styles.pager} aria-label={t('Pages')}>
      <IconButton
        variant="secondary"
        icon={ChevronLeft}
        label={t('Previous page')}
        disabled={disabled || page <= 1}
        onClick={() => onTurn(page - 1)}
      />
      <output>{place ?? t('Page {page} of {pages}', { page, pages })}</output>
      <IconButton
        variant="secondary"
        icon={ChevronRight}
        label={t('Next page')}
        disabled={disabled || page >= pages}
        onClick={() => onTurn(page + 1)}
      />
    </nav>
  );
}
