import { useId, type ReactElement, type ReactNode } from 'react';
import { Card } from '../../layout/card.tsx';
import styles from './panel.module.css';

interface PanelProps {
  title: string;
  summary: string;
  children: ReactNode;
}

export function Panel({ title, summary, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <Card aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p className={styles.summary}>{summary}</p>
      </div>
      {children}
    </Card>
  );
}
