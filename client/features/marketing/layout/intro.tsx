import type { ReactElement, ReactNode } from 'react';
import styles from './intro.module.css';

interface IntroProps {
  copy: { eyebrow?: string; title: string; titleEnd?: string; lead: string };
  heading?: 'h1' | 'h2';
  children?: ReactNode;
}

/** The opening words of a page or a section. */
export function Intro({ copy, heading: Heading = 'h2', children }: IntroProps): ReactElement {
  return (
    <div className={styles.intro}>
      {copy.eyebrow && <p className={styles.eyebrow}>{copy.eyebrow}</p>}
      <Heading>
        {copy.title} {copy.titleEnd && <span>{copy.titleEnd}</span>}
      </Heading>
      <p className={styles.lead}>{copy.lead}</p>
      {children}
    </div>
  );
}
