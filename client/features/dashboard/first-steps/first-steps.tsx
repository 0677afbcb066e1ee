import { Check, ImagePlus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import { useScannedCode } from '#client/data/fleet/scanned-code.ts';
import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { BRAND_PATH } from '#shared/protocol/pages.ts';
import type { FirstStepsState } from '#shared/samples/first-steps.ts';
import type { Tally } from '#shared/screens/survey.ts';
import { FirstContent } from './first-content.tsx';
import styles from './first-steps.module.css';
import { PairForm } from './pair-form.tsx';

/** A new owner's checklist. Its ticks are not stored: they follow from what the business has. */
export function FirstSteps({ survey }: { survey?: LiveSurvey }): ReactElement | null {
  const { snapshot: state } = useTopic('first-steps');
  return survey && state?.isShown ? <Checklist state={state} tally={survey.tally} /> : null;
}

interface ChecklistProps {
  state: FirstStepsState;
  tally: Tally;
}

function Checklist({ state, tally }: ChecklistProps): ReactElement {
  const { kind, hasOwnContent, hasLogo } = state;
  const titleId = useId();
  const scanned = useScannedCode();
  // A scanned code comes first, since it expires.
  const [chosenId, choose] = useState(scanned && 'tv');
  const hiding = useAction();

  const steps = [
    {
      id: 'content',
      name: t('Add something of your own'),
      isDone: hasOwnContent,
      form: <FirstContent kind={kind} />,
    },
    {
      id: 'tv',
      name: t('Put it on a TV'),
      isDone: tally.total > tally.unseen,
      form: <PairForm tally={tally} scanned={scanned} />,
    },
    { id: 'logo', name: t('Add your logo'), isDone: hasLogo, form: <LogoLink /> },
  ];
  const left = steps.filter(({ isDone }) => !isDone);
  const open = left.find(({ id }) => id === chosenId) ?? left[0];

  const card = useRef<HTMLElement>(null);
  // It comes a moment after the page, and moves by itself: a TV connects, or another device acts.
  useEffect(() => pausePresses(card.current), [kind, left.length]);
  // What had the focus goes with its form, so the next one takes it over.
  const isInUse = useRef(false);
  useEffect(() => {
    if (isInUse.current && document.activeElement === document.body)
      card.current?.querySelector<HTMLElement>('li > :not([hidden]) [data-autofocus]')?.focus();
  }, [open?.id, kind]);

  return (
    <Card
      ref={card}
      className={styles.card}
      aria-labelledby={titleId}
      onClickCapture={() => (isInUse.current = true)}
    >
      <div className={styles.top}>
        <h2 id={titleId}>{t(open ? 'First steps' : 'You’re all set')}</h2>
        <output className="note">
          {t('{done, number} of {total, number} done', {
            done: steps.length - left.length,
            total: steps.length,
          })}
        </output>
      </div>
      <ol className={styles.steps}>
        {steps.map((step) => (
          <li key={step.id}>
            <h3>
              {step.isDone ? (
                <span className={styles.done}>
                  <span className={styles.tick}>
                    <Check />
                    <span className="visually-hidden">{t('step|Done')}</span>
                  </span>
                  {step.name}
                </span>
              ) : (
                <button type="button" aria-expanded={step === open} onClick={() => choose(step.id)}>
                  <span className={styles.number} aria-hidden />
                  {step.name}
                </button>
              )}
            </h3>
            {/* Hidden and not removed, so that a look at another step loses no typing. */}
            {!step.isDone && (
              <div className={styles.form} hidden={step !== open}>
                {step.form}
              </div>
            )}
          </li>
        ))}
      </ol>
      {hiding.error && <Message tone="error">{hiding.error}</Message>}
      <Button
        variant={open ? 'quiet' : 'primary'}
        className={styles.hide}
        busy={hiding.busy}
        onClick={() => hiding.run(() => api('DELETE /api/first-steps'))}
      >
        {t(open ? 'Hide for good' : 'Done')}
      </Button>
    </Card>
  );
}

function LogoLink(): ReactElement {
  return (
    <>
      <p>{t('Your logo and colours then dress your screens.')}</p>
      <div className={styles.actions}>
        <LinkButton variant="primary" icon={ImagePlus} to={BRAND_PATH} data-autofocus>
          {t('Choose a logo')}
        </LinkButton>
      </div>
    </>
  );
}
