import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Logo } from '#client/ui/layout/logo.tsx';
import { LICENCES_FILE } from '#shared/protocol/pages.ts';
import { FOOTER } from '../copy.ts';
import layout from './layout.module.css';
import styles from './site-footer.module.css';

export function SiteFooter(): ReactElement {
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
