import type { ReactElement } from 'react';
import { BrandGround } from '#client/drawing/brand-ground.tsx';
import { useLook } from '#client/drawing/look.ts';
import type { Message } from '#shared/core/message.ts';
import { Fitted } from './fitted.tsx';
import styles from './numbers.module.css';

interface PhraseProps {
  message: Message;
  largest: number;
  className?: string;
}

/** Words of ours, in the shop's languages. */
export function Phrase({ message, ...fit }: PhraseProps): ReactElement {
  const { t, secondT } = useLook();
  const second = secondT && <span lang={secondT.language}>{secondT(message)}</span>;
  return <Fitted text={t(message)} second={second} {...fit} />;
}

/** Stands on a canvas in place of numbers, and says why there are none. */
export function NoNumbers({ message }: { message: Message }): ReactElement {
  return (
    <BrandGround>
      <Phrase className={styles.note} largest={96} message={message} />
    </BrandGround>
  );
}
