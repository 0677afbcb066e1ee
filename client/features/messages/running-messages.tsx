import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { namesInWords } from '#client/data/fleet/fleet-words.ts';
import { api } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { memberMay } from '#shared/identity/permissions.ts';
import type { StripMessage } from '#shared/messages/message.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { spanInWords } from '#shared/schedule/span-words.ts';
import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './messages.module.css';

/** Messages expire between minutes. */
const TICK_MS = 5000;
/** A chain may have thousands running. */
const PAGE_SIZE = 30;

interface Surroundings {
  shops: Shop[];
  hasPublicFeed: boolean;
}

export function RunningMessages(props: Surroundings & { messages: StripMessage[] }): ReactElement {
  const { messages, ...surroundings } = props;
  const now = useNow(undefined, TICK_MS);
  const [most, setMost] = useState(PAGE_SIZE);
  const running = currentTakeovers(messages, now);

  return (
    <Card className={styles.running} aria-label={t('Running now')}>
      <h2>{t('Running now')}</h2>
      {running.length === 0 ? (
        <p className="note">{t('No message is running.')}</p>
      ) : (
        <ul>
          {running.slice(0, most).map((message) => (
            <Row key={message.id} message={message} now={now} {...surroundings} />
          ))}
        </ul>
      )}
      {running.length > most && (
        <Button onClick={() => setMost(most + PAGE_SIZE)}>{t('Show more')}</Button>
      )}
      <p className="hint">
        {memberMay(useUser(), 'manage-screens')
          ? rich(
              'A message runs on a strip while your content plays on. In an emergency, <a>show an urgent message</a>, which fills the whole screen.',
              { a: (text) => <Link to={SCREENS_PATH}>{text}</Link> },
            )
          : t(
              'A message runs on a strip while your content plays on. In an emergency, ask the owner or a manager for an urgent message, which fills the whole screen.',
            )}
      </p>
    </Card>
  );
}

function Row(props: Surroundings & { message: StripMessage; now: number }): ReactElement {
  const { message, shops, hasPublicFeed, now } = props;
  const { id: messageId, text, author, shopIds, isPublic, isLocked, expiresAt } = message;
  const { busy, error, run } = useAction();
  const names = shops.filter(({ id }) => shopIds?.includes(id)).map(({ name }) => name);
  const where = shopIds ? namesInWords(names) : t('for|every shop');
  const span = spanInWords(t, Date.parse(expiresAt) - now) ?? t('under a minute');

  return (
    <li>
      <div>
        <strong dir="auto">{text}</strong>
        <span className="note">{t('For {where}, ends in {span}', { where, span })}</span>
        {isPublic && hasPublicFeed && (
          <span className="note">{t('Also on the public address')}</span>
        )}
        <span className="note">
          {rich('Written by <q>{author}</q>', { author, q: (name) => <bdi>{name}</bdi> })}
        </span>
        {isLocked && (
          <span className="note">{t('It shows in other shops too, so you cannot end it.')}</span>
        )}
        {error && <Message tone="error">{error}</Message>}
      </div>
      {!isLocked && (
        <Button
          busy={busy}
          aria-label={t('End the message: {text}', { text })}
          onClick={() => run(() => api('DELETE /api/messages/:messageId', { messageId }))}
        >
          {t('verb|End')}
        </Button>
      )}
    </li>
  );
}
