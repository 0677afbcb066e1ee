import type { ReactElement, ReactNode } from 'react';
import { Card } from '#client/ui/layout/card.tsx';
import { Page } from '#client/ui/layout/page.tsx';
import styles from './auth-layout.module.css';

interface AuthLayoutProps {
  title: string;
  introduction?: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthLayout({
  title,
  introduction,
  footer,
  children,
}: AuthLayoutProps): ReactElement {
  return (
    <Page title={title}>
      <div className={styles.column}>
        <h1>{title}</h1>
        {introduction && <p>{introduction}</p>}
        <Card className={styles.card}>{children}</Card>
        {footer && <p>{footer}</p>}
      </div>
    </Page>
  );
}
