import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Canvas } from '#client/drawing/canvas.tsx';
import { fitText, useFit } from '#client/drawing/fit-text.ts';
import type { Size } from '#client/drawing/use-size.ts';
import styles from './large-message.module.css';

const WARNING_SIGN = 'M12 3 1.5 21h21zM12 10v5M12 18v.01';

interface LargeMessageProps {
  kind: 'takeover' | 'identify';
  title: string;
  body: string;
}

/** Words as large as the screen allows, over whatever else is on it. */
export function LargeMessage(props: LargeMessageProps): ReactElement {
  const isUrgent = props.kind === 'takeover';
  return (
    <Canvas>
      {(canvas) => (
        <div
          role={isUrgent ? 'alert' : 'status'}
          className={clsx(styles.message, styles[props.kind])}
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

function FittedWords({ title, body, width, height }: LargeMessageProps & Size): ReactElement {
  const box = useFit(JSON.stringify([title, body, width, height]), fitText);
  return (
    <div ref={box} className={styles.box}>
      <div className={styles.plate}>
        <h1 dir="auto">{title}</h1>
        <p dir="auto">{body}</p>
      </div>
    </div>
  );
}
