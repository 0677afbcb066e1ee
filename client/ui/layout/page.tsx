import type { ReactElement, ReactNode } from 'react';
import { t } from '../language/t.ts';
import { useServiceName } from './site.ts';
import { Logo } from './logo.tsx';
import styles from './page.module.css';

interface PageProps {
  /** For the browser's tab. */
  title: string;
  /** Beside the logo, or on a row of their own in a narrow window. */
  tabs?: ReactNode;
  navigation?: ReactNode;
  children: ReactNode;
}

export function Page({ title, tabs, navigation, children }: PageProps): ReactElement {
  return (
    <>
      <title>{`${title} · ${useServiceName()}`}</title>
      <header className={styles.header}>
        <div className={styles.bar}>
          <Logo />
          {tabs}
          {navigation && (
            <nav className={styles.navigation} aria-label={t('navigation|Main')}>
              {navigation}
            </nav>
          )}
        </div>
      </header>
      <main className={styles.main}>{children}</main>
    </>
  );
}

interface PageHeadingProps {
  eyebrow?: string;
  title: string;
  /** The page's main actions. */
  children?: ReactNode;
}

export function PageHeading({ eyebrow, title, children }: PageHeadingProps): ReactElement {
  return (
    <div className={styles.heading}>
      <div className={styles.titles}>
        {eyebrow && (
          <p>
            <bdi>{eyebrow}</bdi>
          </p>
        )}
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
