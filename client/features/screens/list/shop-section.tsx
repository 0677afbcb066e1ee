import type { ReactElement } from 'react';
import {
  tallyOf,
  type Survey,
  type SurveyedScreen,
  type SurveyedShop,
} from '#client/data/fleet/fleet-survey.ts';
import { onlineInWords } from '#client/data/fleet/fleet-words.ts';
import { weekInWords } from '../hours/hour-sets.ts';
import type { Begin } from '../task.ts';
import { ScreenCard } from './screen-card.tsx';
import { ShopMenu } from './shop-menu.tsx';
import styles from './shop-section.module.css';

interface ShopSectionProps {
  shop: SurveyedShop;
  /** Those of its screens that are on this page. */
  screens: SurveyedScreen[];
  survey: Survey;
  begin: Begin;
}

export function ShopSection({ shop, screens, survey, begin }: ShopSectionProps): ReactElement {
  return (
    <section className={styles.shop} aria-label={shop.name}>
      <div className={styles.about}>
        <h2 dir="auto">{shop.name}</h2>
        <ShopMenu {...{ shop, survey, begin }} />
        <p className={styles.state}>
          {shop.screens.length > 0 ? onlineInWords(tallyOf(shop.screens)) : 'No screens yet'}
          {shop.openingHours && (shop.isOpen ? ' · Open now' : ' · Closed now')}
        </p>
        {weekInWords(shop.openingHours).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div className={styles.screens}>
        {screens.map((screen) => (
          <ScreenCard key={screen.id} {...{ screen, survey, begin }} />
        ))}
      </div>
    </section>
  );
}
