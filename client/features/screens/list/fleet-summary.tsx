import { clsx } from 'clsx';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { tallyOf, type Survey } from '#client/data/fleet/fleet-survey.ts';
import { shortfallInWords, tallyInWords, troubleInWords } from '#client/data/fleet/fleet-words.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import styles from './fleet-summary.module.css';

interface FleetSummaryProps {
  survey: Survey;
  isTroubleOnly: boolean;
  onToggle: () => void;
}

export function FleetSummary({ survey, isTroubleOnly, onToggle }: FleetSummaryProps): ReactElement {
  const tally = tallyOf(survey.screens);
  const hasTrouble = tally.troubled > 0;
  const doubt = survey.isLive ? shortfallInWords(survey.screens) : 'As last heard from the server';
  const calmIcon = doubt ? <Info /> : <CircleCheck />;
  return (
    <section
      className={clsx(styles.summary, hasTrouble ? styles.trouble : doubt && styles.doubt)}
      aria-label="Summary"
    >
      {hasTrouble ? <TriangleAlert /> : calmIcon}
      <div>
        <output>
          {hasTrouble ? troubleInWords(tally.troubled) : (doubt ?? 'Nothing needs attention')}
        </output>
        <p>{tallyInWords(tally)}</p>
      </div>
      {hasTrouble && <Button onClick={onToggle}>{isTroubleOnly ? 'Show all' : 'Show'}</Button>}
    </section>
  );
}
