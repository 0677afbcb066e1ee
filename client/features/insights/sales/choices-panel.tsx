import type { ReactElement } from 'react';
import { Panel, RankedBars } from '#client/ui/charts/console.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import type { ChoiceSales } from '#shared/reports/sales/sales.ts';
import styles from './choices-panel.module.css';
import { useGrowing } from './use-growing.tsx';

function SetOfChoices({ choices }: { choices: ChoiceSales[] }): ReactElement {
  const [shown, more] = useGrowing(choices, 6);
  const ranks = shown.map(({ id, name, isRemoved, chosen }) => ({
    key: id,
    label: (
      <span>
        <bdi>{name}</bdi> {isRemoved && <Badge tone="neutral">{t('Removed')}</Badge>}
      </span>
    ),
    count: chosen,
    figure: numberInWords(t, chosen),
  }));
  return (
    <div className={styles.set}>
      <h3>
        <bdi>{choices[0]?.setName ?? t('A removed set')}</bdi>
      </h3>
      <RankedBars ranks={ranks} />
      {more}
    </div>
  );
}

/** A choice is compared only with the others of its set. */
export function ChoicesPanel({ choices }: { choices: ChoiceSales[] }): ReactElement {
  const [shown, more] = useGrowing([...new Set(choices.map(({ setId }) => setId))], 6);
  return (
    <Panel title={t('Choices')} summary={t('How many times each was chosen.')}>
      <div className={styles.sets}>
        {shown.map((id) => (
          <SetOfChoices key={id} choices={choices.filter(({ setId }) => setId === id)} />
        ))}
      </div>
      {more}
    </Panel>
  );
}
