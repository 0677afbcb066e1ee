import type { ReactElement } from 'react';
import { PairingCodeField } from '#client/common/fleet/pairing-code-field.tsx';
import { nextScreenName, pairScreen, useScreenAddress } from '#client/data/fleet/pairing.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { Tally } from '#shared/screens/survey.ts';
import styles from './first-steps.module.css';

/** Asks only for the code. A name, a shop and a role can wait until Screens. */
export function PairForm({ tally, scanned }: { tally: Tally; scanned?: string }): ReactElement {
  const address = useScreenAddress();
  const { busy, error, run } = useAction();
  const pair = (read: ReadField): void =>
    run(() => pairScreen(read('code'), { name: nextScreenName(tally) }));

  if (tally.total > 0) {
    return (
      <>
        <Message tone="info">{t('Your screen is added. Waiting for it to connect…')}</Message>
        <div className={styles.actions}>
          <LinkButton to={SCREENS_PATH}>{t('Manage screens')}</LinkButton>
        </div>
      </>
    );
  }
  return (
    <div className={styles.pair}>
      <Form onSubmit={pair}>
        {!scanned && (
          <p>
            {rich('In the TV’s browser, open <b>{address}</b>', {
              address,
              b: (text) => <strong>{text}</strong>,
            })}
          </p>
        )}
        <PairingCodeField
          scanned={scanned}
          hint={t('Enter the code that it shows, or scan its QR code.')}
        />
        {error && <Message tone="error">{error}</Message>}
        <div className={styles.actions}>
          <Button type="submit" variant="primary" busy={busy}>
            {t('Pair screen')}
          </Button>
          <LinkButton variant="quiet" to={`${SCREENS_PATH}?other-ways`}>
            {t('Other ways')}
          </LinkButton>
        </div>
      </Form>
    </div>
  );
}
