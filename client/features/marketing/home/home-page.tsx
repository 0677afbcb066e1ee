import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSession } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { CLAIMS, DEMOS, HERO, SERVICE } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import { SitePage } from '../layout/site-page.tsx';
import styles from './claims.module.css';
import { Programs } from './programs.tsx';
import { Shopfront } from './shopfront.tsx';

export function HomePage(): ReactElement {
  return (
    <SitePage title="Digital signage">
      <Hero />
      <Claims />
      <Programs />
      <Highlights />
      <Demos />
    </SitePage>
  );
}

function Hero(): ReactElement {
  const { user } = useSession();
  const maySignUp = useSite().isSignUpOpen && !user;
  return (
    <section className={clsx(layout.column, layout.split, layout.hero)}>
      <Intro heading="h1" copy={HERO}>
        <div className={layout.actions}>
          {maySignUp && (
            <LinkButton variant="primary" to="/signup">
              {HERO.start}
            </LinkButton>
          )}
          <LinkButton variant={maySignUp ? 'secondary' : 'primary'} to="#demos">
            {HERO.demos}
          </LinkButton>
        </div>
      </Intro>
      <Shopfront />
    </section>
  );
}

function Claims(): ReactElement {
  return (
    <ul className={clsx(layout.column, styles.claims)}>
      {CLAIMS.map(({ figure, label }) => (
        <li key={figure}>
          <strong>{figure}</strong> {label}
        </li>
      ))}
    </ul>
  );
}

function Highlights(): ReactElement {
  return (
    <section className={clsx(layout.section, layout.dark)}>
      <div className={clsx(layout.column, layout.split)}>
        <Intro copy={SERVICE} />
        <ul className={styles.highlights}>
          {SERVICE.highlights.map(({ icon: Icon, title, body }) => (
            <li key={title}>
              <h3>
                <Icon /> {title}
              </h3>
              <p>{body}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function Demos(): ReactElement {
  return (
    <section id="demos" className={clsx(layout.column, layout.section, layout.split)}>
      <Intro copy={DEMOS} />
      <div>
        {DEMOS.links.map(({ to, title, body }) => (
          <Link key={to} to={to} className={styles.demo}>
            <span>
              <strong>{title}</strong> {body}
            </span>
            <ArrowRight />
          </Link>
        ))}
      </div>
    </section>
  );
}
