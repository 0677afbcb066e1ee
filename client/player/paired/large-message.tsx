import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import { fitText, useFit } from '#client/drawing/fit-text.ts';
import { useLook } from '#client/drawing/look.ts';
import { Signature } from '#client/drawing/signature.tsx';
import type { Size } from '#client/drawing/use-size.ts';
import { secondText } from '#shared/content/second-texts.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import styles from './large-message.module.css';

const WARNING_SIGN = 'M12 3 1.5 21h21zM12 10v5M12 18v.01';

interface Words {
  title: string;
  body: string;
}

/** It stays red in any brand, which only signs it. */
export function Urgent({ message }: { message: UrgentMessage }): ReactElement {
  const { t, secondT = t } = useLook();
  const textIn = (language: string, field: keyof Words): string =>
    secondText(message, field, language) ?? message[field];
  const [title, body] = [textIn(t.language, 'title'), textIn(t.language, 'body')];
  const unlessSaid = (text: string): string => (text === title || text === body ? '' : text);
  const second = {
    title: unlessSaid(textIn(secondT.language, 'title')),
    body: unlessSaid(textIn(secondT.language, 'body')),
  };

  return (
    <LargeMessage isUrgent {...{ title, body, second }}>
      <svg className={styles.sign} viewBox="0 0 24 24" aria-hidden>
        <path d={WARNING_SIGN} />
      </svg>
    </LargeMessage>
  );
}

export function Identity({ name, shopName }: { name: string; shopName: string }): ReactElement {
  return <LargeMessage title={name} body={shopName} />;
}

interface LargeMessageProps extends Words {
  isUrgent?: boolean;
  /** In the shop's second language. */
  second?: Words;
  children?: ReactNode;
}

/** Words as large as the screen allows, over whatever else is on it. */
function LargeMessage({ isUrgent, children, ...words }: LargeMessageProps): ReactElement {
  const style = useBrandStyle('bold');
  return (
    <Canvas>
      {(canvas) => (
        <div
          className={clsx(styles.frame, isUrgent ? styles.takeover : styles.identify)}
          style={style}
        >
          <div role={isUrgent ? 'alert' : 'status'} className={styles.message}>
            {children}
            <FittedWords {...words} {...canvas} />
          </div>
          <Signature className={styles.signature} />
        </div>
      )}
    </Canvas>
  );
}

function FittedWords(props: Words & Size & { second?: Words }): ReactElement {
  const { title, body, second } = props;
  const { t, secondT, brand } = useLook();
  const box = useFit(JSON.stringify([props, brand?.typeface]), fitText);
  return (
    // A kiosk's page may be in its customer's language.
    <div ref={box} className={styles.box} lang={t.language}>
      <div className={styles.plate}>
        <h1 dir="auto">{title}</h1>
        <div>
          <p dir="auto">{body}</p>
          {(second?.title || second?.body) && (
            <div className={styles.second} lang={secondT?.language}>
              {second.title && <h2 dir="auto">{second.title}</h2>}
              <p dir="auto">{second.body}</p>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
