import { clsx } from 'clsx';
import { Megaphone, MegaphoneOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import {
  countInWords,
  namesInWords,
  screensInWords,
  spanInWords,
} from '#client/data/fleet/fleet-words.ts';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { countIn } from '#shared/screens/named-screens.ts';
import type { Standing, TakeoverReceipt } from '#shared/screens/takeover-receipts.ts';
import type { Takeover } from '#shared/screens/takeover.ts';
import styles from './running-takeovers.module.css';

const EXCEPTIONS: [Standing, string][] = [
  ['missing', 'Offline, and has not got it'],
  ['waiting', 'Not confirmed yet'],
  ['kept', 'Offline, but got it'],
  ['covered', 'Has a newer takeover'],
  ['stuck', 'Offline, and may still show it'],
  ['leaving', 'Still showing it'],
];

interface ReceiptProps {
  receipt: TakeoverReceipt;
  survey: LiveSurvey;
}

/** An ended takeover stays in the list until the last screen has confirmed that it is gone. */
export function RunningTakeovers({ survey }: { survey?: LiveSurvey }): ReactElement | null {
  if (!survey?.receipts.length) return null;
  return (
    <ul className={styles.list} aria-label="Running takeovers">
      {survey.receipts.map((receipt) => (
        <RunningTakeover key={receipt.id} receipt={receipt} survey={survey} />
      ))}
    </ul>
  );
}

function RunningTakeover({ receipt, survey }: ReceiptProps): ReactElement {
  const { id, takeover, isRunning } = receipt;
  const { busy, error, run } = useAction();
  const end = (): void => run(() => api('DELETE /api/takeovers/:takeoverId', { takeoverId: id }));
  const running = isRunning ? takeover : undefined;
  const title = takeover?.title ?? 'An earlier takeover';
  return (
    <li>
      <div className={clsx(styles.takeover, !running && styles.ended)}>
        {running ? <Megaphone /> : <MegaphoneOff />}
        <div className={styles.text}>
          <strong dir="auto">{title}</strong>
          {running?.body && <p dir="auto">{running.body}</p>}
          <small>
            {running ? reachInWords(running, survey) : 'Ended, but not every screen has heard'}
          </small>
        </div>
        {running && (
          <Button busy={busy} aria-label={`End takeover: ${title}`} onClick={end}>
            End
          </Button>
        )}
        <Delivery receipt={receipt} survey={survey} />
      </div>
      {running && error && <Message tone="error">{error}</Message>}
    </li>
  );
}

function Delivery({ receipt, survey }: ReceiptProps): ReactElement {
  const { takeover, isRunning, standings } = receipt;
  const { showing, stuck, leaving } = standings;
  const dueCount = countIn(...Object.values(standings)) - countIn(stuck, leaving);
  const shown = countIn(showing).toLocaleString('en');

  return (
    <output className={styles.delivery} aria-label="Delivery">
      {!survey.isLive && <span>As last heard from the server:</span>}
      {isRunning && (
        <b>
          {dueCount > 0
            ? `Showing on ${shown} of ${countInWords(dueCount, 'paired screen')}`
            : 'It is for no paired screen'}
        </b>
      )}
      {EXCEPTIONS.map(([standing, label]) => {
        const screens = standings[standing];
        return (
          screens && (
            <span key={standing}>
              {label}: <bdi>{screensInWords(screens, survey.shops.length)}</bdi>
            </span>
          )
        );
      })}
      {isRunning && survey.hasPublicFeed && (
        <span>
          {takeover?.isPublic
            ? 'Also sent to connected TVs on the public address, which give no receipt.'
            : 'TVs on the public address are left out.'}
        </span>
      )}
    </output>
  );
}

function reachInWords({ shopIds, expiresAt }: Takeover, { shops, now }: LiveSurvey): string {
  const names = shops.filter(({ id }) => shopIds?.includes(id)).map(({ name }) => name);
  const where = shopIds ? `For ${namesInWords(names) || 'a removed shop'}` : 'For every shop';
  if (!expiresAt) return `${where}, until you end it`;
  return `${where}, ends in ${spanInWords(Date.parse(expiresAt) - now) ?? 'under a minute'}`;
}
