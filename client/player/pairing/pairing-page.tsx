import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { rich } from '#client/ui/language/rich.ts';
import { msg } from '#shared/core/message.ts';
import type { Pairing } from '#shared/screens/pairing.ts';
import type { PairingState } from './await-pairing.ts';
import styles from './pairing-page.module.css';

const REMOVALS = {
  removed: msg('This screen has been removed.'),
  'link-revoked': msg('This secret link is wrong or has been revoked.'),
};

/** Why a screen that had a token is showing a code. */
export type Removal = keyof typeof REMOVALS;

/** No business is known yet, so this alone among a screen's pages has Vitrine's own look. */
export function PairingPage(props: PairingState & { removal?: Removal }): ReactElement {
  const { pairing, isFailing, removal } = props;
  const { t } = useLook();
  const failing = isFailing && t('The server is busy or out of reach. This screen keeps trying.');
  const reason = removal && (
    <p role="alert" className={styles.removal}>
      {t(REMOVALS[removal])}
    </p>
  );

  return (
    <div className={styles.pairing}>
      <div className={styles.awning} />
      {pairing ? (
        <>
          <div className={styles.page}>
            <div className={styles.words}>
              {reason}
              <Steps {...pairing} />
            </div>
            <Scan {...pairing.qr} />
          </div>
          <output className={styles.status}>
            {failing || t('It starts playing as soon as it is paired.')}
          </output>
        </>
      ) : (
        <div
          aria-live="polite"
          className={clsx(styles.words, styles.waiting, !failing && styles.busy)}
        >
          {reason}
          <h1>{t('Getting a code…')}</h1>
          {failing && <p>{failing}</p>}
        </div>
      )}
    </div>
  );
}

function Steps({ code, address }: Pairing): ReactElement {
  const { t } = useLook();
  const half = code.length / 2;
  return (
    <>
      <h1>{t('Pair this screen')}</h1>
      <p>
        {rich(
          'On your phone, open <b>{address}</b> and enter this code:',
          { address: address.replace(/^https:\/\//, ''), b: (text) => <strong>{text}</strong> },
          t,
        )}
      </p>
      <output className={styles.code} aria-label={t('Pairing code')}>
        <span>{code.slice(0, half)}</span>
        <span>{code.slice(half)}</span>
      </output>
    </>
  );
}

function Scan({ size, path }: Pairing['qr']): ReactElement {
  const { t } = useLook();
  return (
    <figure className={styles.scan}>
      <svg role="img" aria-label={t('QR code')} viewBox={`0 0 ${size} ${size}`}>
        <path d={path} />
      </svg>
      <figcaption>{t('Or scan this')}</figcaption>
    </figure>
  );
}
