import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSession } from '#client/data/session/session.ts';
import type { Orientation } from '#shared/layouts/layout.ts';
import { announcementOf } from '#client/stage/sample-feed.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { CLAIMS, DEMOS, HERO, PROGRAMS, PROGRAMS_HEADING, SERVICE, type Program } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import { SitePage } from '../layout/site-page.tsx';
import styles from './home-page.module.css';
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

function Programs(): ReactElement {
  return (
    <section id="programs" className={clsx(layout.column, layout.section)}>
      <Intro copy={PROGRAMS_HEADING} />
      {PROGRAMS.map((program) => (
        <article key={program.id} className={styles.program} aria-label={program.name}>
          <Room program={program} />
          <div className={styles.words}>
            <h3>
              <span>{program.name}</span> {program.title}
            </h3>
            <p>{program.body}</p>
            <dl>
              {program.timetable.map(([when, what]) => (
                <div key={when}>
                  <dt>{when}</dt>
                  <dd>{what}</dd>
                </div>
              ))}
            </dl>
          </div>
        </article>
      ))}
    </section>
  );
}

interface Mount {
  orientation: Orientation;
  /** What holds the screen up, when it is not on the wall. */
  fixing?: 'wires' | 'stand';
  /** In hundredths of the room. */
  place: [left: number, top: number, width: number];
}

const MOUNTS: Record<Program['id'], Mount[]> = {
  retail: [
    { orientation: 'portrait', fixing: 'stand', place: [7, 9, 27] },
    { orientation: 'landscape', fixing: 'wires', place: [40, 18, 53] },
  ],
  hospitality: [
    { orientation: 'landscape', fixing: 'wires', place: [4, 15, 45] },
    { orientation: 'landscape', fixing: 'wires', place: [51, 15, 45] },
  ],
  healthcare: [{ orientation: 'landscape', place: [19, 8, 62] }],
  corporate: [
    { orientation: 'landscape', place: [7, 11, 54] },
    { orientation: 'portrait', fixing: 'stand', place: [67, 11, 26] },
  ],
};

/** A program's slides, drawn by the player's own code, on screens in the kind of room it is for. */
function Room({ program: { id, slides } }: { program: Program }): ReactElement {
  return (
    <div className={clsx(styles.room, styles[id])}>
      {MOUNTS[id].map(({ orientation, fixing, place: [left, top, width] }, index) => (
        <div
          key={left}
          className={clsx(styles.mount, fixing && styles[fixing])}
          style={{ left: `${left}%`, top: `${top}%`, width: `${width}%` }}
        >
          <ScreenFrame>
            {slides[index] && (
              <SlidePreview content={announcementOf(slides[index])} orientation={orientation} />
            )}
          </ScreenFrame>
        </div>
      ))}
    </div>
  );
}
