import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { KIOSKS } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import { SitePage } from '../layout/site-page.tsx';
import styles from './kiosks-page.module.css';

const DEMO_PATH = '/selfservekiosks/demo';
const DASHBOARD_PATH = '/selfservekiosks/dashboard';

export function KiosksPage(): ReactElement {
  return (
    <SitePage title="Self-serve kiosks">
      <section className={clsx(layout.column, layout.split, layout.hero)}>
        <Intro heading="h1" copy={KIOSKS}>
          <div className={layout.actions}>
            <LinkButton variant="primary" to={DEMO_PATH}>
              {KIOSKS.demo}
            </LinkButton>
            <LinkButton to={DASHBOARD_PATH}>{KIOSKS.dashboard}</LinkButton>
          </div>
        </Intro>
        <div className={styles.shop}>
          <div className={styles.kiosk}>
            <PagePicture path={DEMO_PATH} title="The kiosk" shape="portrait" />
          </div>
        </div>
      </section>

      <section className={clsx(layout.section, layout.dark)}>
        <div className={layout.column}>
          <Intro copy={KIOSKS.journey} />
          <ol className={styles.steps}>
            {KIOSKS.journey.steps.map(({ title, body }) => (
              <li key={title}>
                <h3>{title}</h3>
                <p>{body}</p>
              </li>
            ))}
          </ol>
        </div>
      </section>

      <section className={clsx(layout.column, layout.section, layout.split)}>
        <Intro copy={KIOSKS.console}>
          <div className={layout.actions}>
            <LinkButton to={DASHBOARD_PATH}>{KIOSKS.console.action}</LinkButton>
          </div>
        </Intro>
        <PagePicture path={DASHBOARD_PATH} title="The dashboard" shape="landscape" />
      </section>
    </SitePage>
  );
}

interface PagePictureProps {
  path: string;
  title: string;
  shape: 'portrait' | 'landscape';
}

/** Another of our pages, scaled down: a screenshot that is never out of date. It links to the page. */
function PagePicture({ path, title, shape }: PagePictureProps): ReactElement {
  return (
    <div className={styles.picture}>
      <ScreenFrame>
        <div className={styles[shape]} inert>
          <iframe className={styles.page} src={path} title={title} loading="lazy" />
        </div>
      </ScreenFrame>
      <Link className={styles.cover} to={path} aria-label={title} />
    </div>
  );
}
