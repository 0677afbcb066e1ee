import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSession } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Logo } from '#client/ui/layout/logo.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import layout from './layout.module.css';
import styles from './site-header.module.css';

export function SiteHeader(): ReactElement {
  const { user } = useSession();
  const { isSignUpOpen } = useSite();
  return (
    <header className={clsx(layout.column, styles.header)}>
      <Logo />
      <nav aria-label="Main">
        <span className={styles.sections}>
          <LinkButton variant="quiet" to="/#programs">
            Programs
          </LinkButton>
          <LinkButton variant="quiet" to="/selfservekiosks">
            Kiosks
          </LinkButton>
          <LinkButton variant="quiet" to="#contact">
            Contact
          </LinkButton>
        </span>
        {user ? (
          <LinkButton to={dashboardPath(user.businessKey)}>Your dashboard</LinkButton>
        ) : (
          <>
            <LinkButton variant="quiet" to="/login">
              Sign in
            </LinkButton>
            {isSignUpOpen && <LinkButton to="/signup">Sign up</LinkButton>}
          </>
        )}
      </nav>
    </header>
  );
}
