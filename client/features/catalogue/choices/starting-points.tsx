import { Beef, CupSoda, Milk, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Allergen } from '#shared/catalogue/allergens.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { newChoice, newSetDraft, type SetDraft } from './set-draft.ts';
import styles from './set-form.module.css';

interface StartingPoint {
  name: Message;
  icon: LucideIcon;
  hasPriceColumns?: boolean;
  /** Customers must pick one, and the first is picked for them. */
  choices: [name: Message, ...allergens: Allergen[]][];
}

const STARTING_POINTS: StartingPoint[] = [
  {
    name: msg('set of choices|Size'),
    icon: CupSoda,
    hasPriceColumns: true,
    choices: [[msg('cup|Small')], [msg('cup|Medium')], [msg('cup|Large')]],
  },
  {
    name: msg('set of choices|Milk'),
    icon: Milk,
    choices: [
      [msg('Whole milk'), 'milk'],
      [msg('Oat milk'), 'gluten'],
      [msg('Soya milk'), 'soya'],
      [msg('Almond milk'), 'nuts'],
    ],
  },
  {
    name: msg('set of choices|Cut'),
    icon: Beef,
    choices: [[msg('In one piece')], [msg('Sliced')], [msg('Diced')], [msg('Minced')]],
  },
];

const draftFrom = ({ name, choices, hasPriceColumns = false }: StartingPoint): SetDraft =>
  newSetDraft({
    name: t(name),
    hasPriceColumns,
    choices: choices.map(([text, ...commonAllergens], at) =>
      newChoice({ name: t(text), commonAllergens, isDefault: at === 0 }),
    ),
  });

interface StartingPointsProps {
  isDisabled?: boolean;
  onPick: (draft: SetDraft) => void;
}

export function StartingPoints({ isDisabled, onPick }: StartingPointsProps): ReactElement {
  return (
    <fieldset className={styles.starts} disabled={isDisabled}>
      <legend>{t('Start from')}</legend>
      {STARTING_POINTS.map((point) => (
        <Button key={t(point.name)} icon={point.icon} onClick={() => onPick(draftFrom(point))}>
          {t(point.name)}
        </Button>
      ))}
    </fieldset>
  );
}
