import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { t } from '../language/t.ts';
import { useServiceName } from './site.ts';
import { Logo } from './logo.tsx';
import styles from './page.module.css';

interface PageProps {
  /** For the browser's tab. */
  title: string;

  navigation?: ReactNode;
  children: ReactNode;
}

export function Page({ title, navigation, children }: PageProps): ReactElement {
  return (
    <>
      <header className={styles.header}>
        <div className={styles.bar}>
          <Logo />

          {navigation && (
            <nav className={styles.navigation} aria-label={t('navigation|Main')}>
              {navigation}
            </nav>
          )}
        </div>
      </header>
      <Main title={title}>{children}</Main>
    </>
  );
}

/** A page's own column, for whichever frame is around it. `title` is for the browser's tab. */
export function Main({ title, ...main }: { title: string } & ComponentProps<'main'>): ReactElement {
  return (
    <>
      <title>{[title, useServiceName()].join(' · ')}</title>
      <main className={styles.main} {...main} />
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
