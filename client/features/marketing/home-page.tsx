import type { ReactElement } from 'react';
import { useSession } from '#client/lib/session.ts';
import { LinkButton } from '#client/ui/button.tsx';
import { Page } from '#client/ui/page.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import styles from './home-page.module.css';

export function HomePage(): ReactElement {
  const { user } = useSession();
  return (
    <Page title="Digital signage">
      <div className={styles.welcome}>
        <h1>Change it on your phone. See it in your window.</h1>
        <p>
          Put announcements and videos on any screen that has a browser. Every edit reaches every
          display at once, with nothing to refresh.
        </p>
        <div className={styles.actions}>
          {user ? (
            <LinkButton variant="primary" to={dashboardPath(user.businessKey)}>
              Open your dashboard
            </LinkButton>
          ) : (
            <>
              <LinkButton variant="primary" to="/signup">
                Sign up
              </LinkButton>
              <LinkButton to="/login">Sign in</LinkButton>
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
