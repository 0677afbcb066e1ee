import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSession } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { HERO } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import { Shopfront } from './shopfront.tsx';

export function Hero(): ReactElement {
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
