import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { announcementOf } from '#client/stage/sample-feed.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { PROGRAMS, PROGRAMS_HEADING, type Program } from '../copy.ts';
import { Intro } from '../layout/intro.tsx';
import layout from '../layout/layout.module.css';
import styles from './programs.module.css';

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
