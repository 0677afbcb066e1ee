import { clsx } from 'clsx';
import { Mail, Phone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Logo } from '#client/ui/layout/logo.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { emailLink, phoneLink } from '#shared/identity/site.ts';
import { dashboardPath, LICENCES_FILE } from '#shared/protocol/pages.ts';
import { CONTACT, FOOTER } from '../copy.ts';
import { Awning } from './awning.tsx';
import { Intro } from './intro.tsx';
import layout from './layout.module.css';
import styles from './site-page.module.css';

/** The frame of a marketing page, which always ends with a way to get in touch. */
export function SitePage({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <title>{`${title} · ${useSite().serviceName}`}</title>
      <SiteHeader />
      <main>
        {children}
        <Contact />
      </main>
      <SiteFooter />
    </>
  );
}

function SiteHeader(): ReactElement {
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

function Contact(): ReactElement {
  const site = useSite();
  return (
    <section id="contact" className={layout.column}>
      <Awning />
      <div className={styles.door}>
        <Intro copy={CONTACT}>
          <div className={clsx(layout.actions, styles.actions)}>
            <LinkButton variant="primary" icon={Phone} to={phoneLink(site)}>
              Call {site.phone}
            </LinkButton>
            <LinkButton icon={Mail} to={emailLink(site, CONTACT.subject)}>
              Email {site.email}
            </LinkButton>
          </div>
        </Intro>
      </div>
    </section>
  );
}

function SiteFooter(): ReactElement {
  return (
    <footer className={clsx(layout.column, styles.footer)}>
      <div>
        <Logo />
        <p>{FOOTER.tagline}</p>
      </div>
      <nav aria-label="More">
        <Link to="/selfservekiosks">Self-serve kiosks</Link>
        <Link to="/test-feed-player">Player test</Link>
        <Link to="/test-firebase">Connection test</Link>
        <a href={`/${LICENCES_FILE}`}>Credits and licences</a>
      </nav>
    </footer>
  );
}
