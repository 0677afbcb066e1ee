import type { ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import { RankedBars } from '#client/ui/charts/console/ranked-bars.tsx';
import { formatFigure } from './figures.ts';
import type { Prompt } from './report.ts';

interface PromptsPanelProps {
  prompts: readonly Prompt[];
  currency: Currency;
}

export function PromptsPanel({ prompts, currency }: PromptsPanelProps): ReactElement {
  const ranks = prompts.map(({ prompt, count }) => ({
    key: prompt,
    label: <q>{prompt}</q>,
    count,
    figure: formatFigure(count, 'count', currency),
  }));
  return (
    <Panel title="Prompts" summary="How many customers said yes.">
      <RankedBars ranks={ranks} />
    </Panel>
  );
}
