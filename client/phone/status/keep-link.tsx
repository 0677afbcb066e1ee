import copy from 'copy-to-clipboard';
import { Copy, Share } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './status-page.module.css';

/** Browsers offer their share sheet only over https. */
export function KeepLink(): ReactElement {
  const { t } = useLook();
  const [isCopied, setCopied] = useState<boolean>();
  const url = location.href;
  const copyLink = (): void => void copy(url).then(setCopied);

  function share(): void {
    navigator.share({ url }).catch((error: unknown) => {
      const isDeclined = error instanceof DOMException && error.name === 'AbortError';
      if (!isDeclined) copyLink();
    });
  }

  return (
    <div className={styles.part}>
      {'share' in navigator ? (
        <Button icon={Share} onClick={share}>
          {t('Share or save this link')}
        </Button>
      ) : (
        <Button icon={Copy} onClick={copyLink}>
          {t('Copy link')}
        </Button>
      )}
      {isCopied && <Message tone="success">{t('Link copied')}</Message>}
      {isCopied === false && (
        <Message tone="warning">{t('Please copy the link from the address bar.')}</Message>
      )}
      <p className="note">{t('Anyone who has this link can see and cancel your order.')}</p>
    </div>
  );
}
