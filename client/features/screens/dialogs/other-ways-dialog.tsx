import { Link } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { useScreenAddress } from '#client/data/fleet/pairing.ts';
import { useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import dialog from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { displayPath, privateFeedPath } from '#shared/protocol/pages.ts';
import { useScreensPage } from '../page-context.ts';
import type { Place } from './new-screen.tsx';
import { SecretLinkDialog } from './secret-link-dialog.tsx';
import styles from './dialogs.module.css';

/** The three ways to put a feed on a TV besides pairing it. */
export function OtherWaysDialog({ onClose, ...place }: Closable & Place): ReactElement {
  const { survey, open } = useScreensPage();
  const { businessKey } = useUser();
  const displayAddress = useScreenAddress(displayPath(businessKey));
  const privateAddress = useScreenAddress(privateFeedPath(businessKey));

  function askForLink(): void {
    onClose();
    open(SecretLinkDialog, place);
  }

  return (
    <Dialog title={t('Other ways')} onDismiss={onClose}>
      <div className={dialog.body}>
        <p>{t('Pairing suits most TVs. These are for the rest.')}</p>
        <ul className={styles.ways}>
          <li>
            <h3>{t('Secret link')}</h3>
            <p className="note">
              {t(
                'For a TV that forgets everything when it restarts. You get a link to set as its start page.',
              )}
            </p>
            <Button icon={Link} onClick={askForLink}>
              {t('Use a secret link')}
            </Button>
          </li>
          {survey.hasPublicFeed ? (
            <>
              <li>
                <h3>{t('Display address')}</h3>
                <p className="note">
                  {t(
                    'Plays your main feed in any browser. That TV is not listed here and raises no alerts.',
                  )}
                </p>
                <code>{displayAddress}</code>
              </li>
              <li>
                <h3>{t('Private feed URL')}</h3>
                <p className="note">{t('The same, but hidden from search engines.')}</p>
                <code>{privateAddress}</code>
              </li>
            </>
          ) : (
            <li className="note">
              {t('Your main feed plays only on paired screens, so it has no public address.')}
            </li>
          )}
        </ul>
      </div>
    </Dialog>
  );
}
