import { clsx } from 'clsx';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { fitText } from '#client/drawing/fit-text.ts';
import type { Size } from '#client/drawing/use-size.ts';
import styles from './placard.module.css';

const WARNING_SIGN = 'M12 3 1.5 21h21zM12 10v5M12 18v.01';

interface PlacardProps {
  kind: 'takeover' | 'identify';
  title: string;
  body: string;
}

/** Words as large as the screen allows, over whatever else is on it. */
export function Placard(props: PlacardProps): ReactElement {
  const isUrgent = props.kind === 'takeover';
  return (
    <Canvas>
      {(canvas) => (
        <div
          role={isUrgent ? 'alert' : 'status'}
          className={clsx(styles.placard, styles[props.kind])}
        >
          {isUrgent && (
            <svg className={styles.sign} viewBox="0 0 24 24" aria-hidden>
              <path d={WARNING_SIGN} />
            </svg>
          )}
          <FittedWords {...props} {...canvas} />
        </div>
      )}
    </Canvas>
  );
}

function FittedWords({ title, body, width, height }: PlacardProps & Size): ReactElement {
  const boxRef = useRef<HTMLDivElement>(null);
  const plateRef = useRef<HTMLDivElement>(null);
  const titleRef = useRef<HTMLHeadingElement>(null);
  const bodyRef = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    function refit(): void {
      const [box, plate] = [boxRef.current, plateRef.current];
      const [heading, detail] = [titleRef.current, bodyRef.current];
      if (box && plate && heading && detail) fitText({ box, plate, title: heading, body: detail });
    }
    refit();
    document.fonts.addEventListener('loadingdone', refit);
    return () => document.fonts.removeEventListener('loadingdone', refit);
  }, [title, body, width, height]);

  return (
    <div ref={boxRef} className={styles.box}>
      <div ref={plateRef} className={styles.plate}>
        <h1 ref={titleRef} dir="auto">
          {title}
        </h1>
        <p ref={bodyRef} dir="auto">
          {body}
        </p>
      </div>
    </div>
  );
}
