import { useRef, type ReactElement, type ReactNode } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Logo } from '#client/ui/layout/logo.tsx';
import { Main } from '#client/ui/layout/page.tsx';
import { ToastProvider } from '#client/ui/status/toast.tsx';
import { Navigation } from './navigation.tsx';
import styles from './owner-page.module.css';
import { homePath } from './sections.ts';
import { SignOutButton } from './sign-out-button.tsx';

interface OwnerPageProps {
  /** For the browser's tab. */
  title: string;
  children: ReactNode;
}

/** A signed-in page, with the way to each of the others that the user's role allows. */
export function OwnerPage({ title, children }: OwnerPageProps): ReactElement {
  const user = useUser();
  const main = useRef<HTMLElement>(null);
  return (
    <ToastProvider>
      <div className={styles.frame}>
        {/* Counter staff have few pages, and their orders need the whole width. */}
        <header className={styles.header} data-frame={user.role === 'counter' ? 'minimal' : 'full'}>
          <Button className={styles.skip} onClick={() => main.current?.focus()}>
            {t('Skip the navigation')}
          </Button>
          <div className={styles.logo}>
            <Logo to={homePath(user)} />
          </div>
          <Navigation />
          <div className={styles.leave}>
            <SignOutButton />
          </div>
        </header>
        <div className={styles.page}>
          <Main title={title} ref={main} tabIndex={-1}>
            {children}
          </Main>
        </div>
      </div>
    </ToastProvider>
  );
}
