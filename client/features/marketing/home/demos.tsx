import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { DEMOS } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import styles from './demos.module.css';

export function Demos(): ReactElement {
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
