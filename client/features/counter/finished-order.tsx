import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MoveButton } from './move-button.tsx';
import type { CardProps } from './order-card.tsx';
import styles from './order.module.css';
import { dayIfEarlier, nameOf, STATUS_LABELS } from './words.ts';

export function FinishedOrder({ order, movedTo, today, move }: CardProps): ReactElement {
  const { number, status, lines, movedFrom = 'new' } = order;
  const name = nameOf(order, today);
  return (
    <article className={styles.finished} data-moved={movedTo} aria-label={name}>
      <h3>{number}</h3>
      <p>
        <b>{STATUS_LABELS[movedTo ?? status]}</b> {dayIfEarlier(order, today)}
        <bdi>{lines.map((line) => line.name).join(', ')}</bdi>
      </p>
      <MoveButton
        variant="quiet"
        icon={Undo2}
        aria-label={`Undo ${name}`}
        onMove={() => move(order, movedFrom)}
      >
        Undo
      </MoveButton>
    </article>
  );
}
