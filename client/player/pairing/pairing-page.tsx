import type { ReactElement } from 'react';
import noticeStyles from '../notice.module.css';
import { Notice } from '../notice.tsx';
import type { PairingState } from './await-pairing.ts';
import styles from './pairing-page.module.css';

const REMOVALS = {
  removed: 'This screen has been removed.',
  'link-revoked': 'This secret link is wrong or has been revoked.',
};
const FAILING = 'The server is busy or out of reach. This screen keeps trying.';

/** Why a screen that had a token is showing a code. */
export type Removal = keyof typeof REMOVALS;

export function PairingPage(props: PairingState & { removal?: Removal }): ReactElement {
  const { pairing, isFailing, removal } = props;
  if (!pairing) {
    return (
      <Notice name={removal && REMOVALS[removal]} heading="Getting a code…" isBusy={!isFailing}>
        {isFailing && <p>{FAILING}</p>}
      </Notice>
    );
  }

  const { code, address, qr } = pairing;
  const half = code.length / 2;
  return (
    <div className={noticeStyles.notice}>
      <div className={noticeStyles.awning} />
      <div className={styles.page}>
        <div className={styles.words}>
          {removal && (
            <p role="alert" className={styles.removal}>
              {REMOVALS[removal]}
            </p>
          )}
          <h1>Pair this screen</h1>
          <p>
            On your phone, open
            <strong>{address.replace(/^https:\/\//, '')}</strong>
            and enter this code:
          </p>
          <output className={styles.code} aria-label="Pairing code">
            <span>{code.slice(0, half)}</span>
            <span>{code.slice(half)}</span>
          </output>
        </div>
        <figure className={styles.scan}>
          <svg role="img" aria-label="QR code" viewBox={`0 0 ${qr.size} ${qr.size}`}>
            <path d={qr.path} />
          </svg>
          <figcaption>Or scan this</figcaption>
        </figure>
      </div>
      <output className={styles.status}>
        {isFailing ? FAILING : 'It starts playing as soon as it is paired.'}
      </output>
    </div>
  );
}
