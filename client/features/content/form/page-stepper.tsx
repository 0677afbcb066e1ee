import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/buttons/button.tsx';
import styles from './live-preview.module.css';

interface PageStepperProps {
  /** From 0. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

export function PageStepper({ page, pages, onChange }: PageStepperProps): ReactElement {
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
