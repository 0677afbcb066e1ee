import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { SERVICE } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import styles from './highlights.module.css';

export function Highlights(): ReactElement {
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
