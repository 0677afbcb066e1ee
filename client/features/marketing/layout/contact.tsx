import { clsx } from 'clsx';
import { Mail, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { emailLink, phoneLink } from '#shared/identity/site.ts';
import { CONTACT } from '../copy.ts';
import { Awning } from './awning.tsx';
import styles from './contact.module.css';
import { Intro } from './intro.tsx';
import layout from './layout.module.css';

export function Contact(): ReactElement {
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
