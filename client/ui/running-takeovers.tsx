import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Survey } from '#client/lib/fleet-survey.ts';
import { namesInWords, spanInWords } from '#client/lib/fleet-words.ts';
import { request } from '#client/lib/http.ts';
import { useAction } from '#client/lib/use-action.ts';
import type { Takeover } from '#shared/screens/takeover.ts';
import { Button } from './button.tsx';
import { Message } from './message.tsx';
import styles from './running-takeovers.module.css';

export function RunningTakeovers({ survey }: { survey?: Survey }): ReactElement | null {
  if (!survey?.takeovers.length) return null;
  return (
    <ul className={styles.list} aria-label="Running takeovers">
      {survey.takeovers.map((takeover) => (
        <RunningTakeover key={takeover.id} takeover={takeover} survey={survey} />
      ))}
    </ul>
  );
}

function RunningTakeover({
  takeover,
  survey,
}: {
  takeover: Takeover;
  survey: Survey;
}): ReactElement {
  const { busy, error, run } = useAction();
  const end = (): void => run(() => request('DELETE', `/api/takeovers/${takeover.id}`));
  return (
    <li>
      <div className={styles.takeover}>
        <Megaphone />
        <div className={styles.text}>
          <strong dir="auto">{takeover.title}</strong>
          {takeover.body && <p dir="auto">{takeover.body}</p>}
          <small>{reachInWords(takeover, survey)}</small>
        </div>
        <Button busy={busy} aria-label={`End takeover: ${takeover.title}`} onClick={end}>
          End
        </Button>
      </div>
      {error && <Message tone="error">{error}</Message>}
    </li>
  );
}

function reachInWords({ shopIds, expiresAt }: Takeover, { shops, now }: Survey): string {
  const names = shops.filter(({ id }) => shopIds?.includes(id)).map(({ name }) => name);
  const where = shopIds ? `At ${namesInWords(names) || 'a removed shop'}` : 'On every screen';
  if (!expiresAt) return `${where}, until you end it`;
  return `${where}, ends in ${spanInWords(Date.parse(expiresAt) - now) ?? 'under a minute'}`;
}
