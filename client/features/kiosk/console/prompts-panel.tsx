import type { ReactElement } from 'react';
import type { Currency } from '#shared/shop/money.ts';
import { formatFigure } from './figures.ts';
import { Panel } from './panel.tsx';
import styles from './prompts-panel.module.css';
import type { Prompt } from './report.ts';

interface PromptsPanelProps {
  prompts: readonly Prompt[];
  currency: Currency;
}

export function PromptsPanel({ prompts, currency }: PromptsPanelProps): ReactElement {
  const ranked = prompts.toSorted((one, other) => other.count - one.count);
  const highest = ranked[0]?.count || 1;
  return (
    <Panel title="Prompts" summary="How many customers said yes.">
      <ol className={styles.prompts}>
        {ranked.map(({ prompt, count }) => (
          <li key={prompt}>
            <q>{prompt}</q> <strong>{formatFigure(count, 'count', currency)}</strong>
            <div className={styles.track}>
              <div style={{ width: `${(100 * count) / highest}%` }} />
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
