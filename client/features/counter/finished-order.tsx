import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#shared/shop/order.ts';
import { MoveButton } from './move-button.tsx';
import styles from './order.module.css';
import type { Move } from './use-move.ts';
import { nameOf, STATUS_LABELS, weekdayIfEarlier } from './words.ts';

interface FinishedOrderProps {
  order: Order;
  today: string;
  move: Move;
}

export function FinishedOrder({ order, today, move }: FinishedOrderProps): ReactElement {
  const { number, status, lines, movedFrom = 'new' } = order;
  const name = nameOf(order, today);
  return (
    <article className={styles.finished} aria-label={name}>
      <h3>{number}</h3>
      <p>
        <b>{STATUS_LABELS[status]}</b> {weekdayIfEarlier(order, today)}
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
