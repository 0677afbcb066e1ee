import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import { FigureList } from './figure-list.tsx';
import styles from './promo-panel.module.css';
import { formatFigure, type Promo } from './report.ts';

export function PromoPanel({
  promo,
  currency,
}: {
  promo: Promo;
  currency: Currency;
}): ReactElement {
  return (
    <section className={styles.promo} aria-label="Featured promo">
      <div>
        <p className={styles.eyebrow}>Featured promo</p>
        <h2>{promo.feature}</h2>
      </div>
      <img src={promo.image} alt="" />
      <FigureList
        figures={{
          'Attachment rate': formatFigure(promo.attachmentRate, 'share', currency),
          'Attachment value': formatFigure(promo.attachmentValueCents, 'money', currency),
        }}
      />
      <div className={styles.experiment}>
        <h3 className={styles.eyebrow}>
          <FlaskConical /> Experiment
        </h3>
        <p>{promo.experiment}</p>
      </div>
    </section>
  );
}
