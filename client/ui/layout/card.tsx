import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './card.module.css';

export function Card({ className, ...rest }: ComponentProps<'section'>): ReactElement {
  return <section className={clsx(styles.card, className)} {...rest} />;
}
