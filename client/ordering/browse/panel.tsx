import { useEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './panel.module.css';

interface PanelProps {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  /** What it shows. Each new one starts at its top. */
  page: string;
  /** The title takes the focus, so that the page is read out and Tab leads to its first control. */
  takesFocus: boolean;
  locked?: boolean;
  body?: ComponentProps<'div'>;
  children: ReactNode;
}

export function Panel(props: PanelProps): ReactElement {
  const { title, aside, page, takesFocus, locked, body, children } = props;
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Shown in a frame, it would otherwise take the focus from the page around it.
    if (takesFocus && document.hasFocus()) ref.current?.focus();
  }, [page, takesFocus]);

  return (
    <main className={styles.panel} inert={locked}>
      <div className={styles.heading}>
        <h2 ref={ref} tabIndex={-1} dir="auto">
          {title}
        </h2>
        {aside}
      </div>
      <div key={page} className={styles.body} {...body}>
        {children}
      </div>
    </main>
  );
}
