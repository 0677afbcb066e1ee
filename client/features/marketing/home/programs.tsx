import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { PROGRAMS, PROGRAMS_HEADING } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import styles from './programs.module.css';
import { Room } from './room.tsx';

export function Programs(): ReactElement {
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
