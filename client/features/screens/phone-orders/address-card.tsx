import copy from 'copy-to-clipboard';
import { Copy, ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Badge } from '#client/ui/status/badge.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { phoneReachOf } from '#shared/phone-orders/reach.ts';
import { Code } from './code.tsx';
import styles from './phone-orders.module.css';

export function AddressCard({ url, isPaused }: { url: string; isPaused: boolean }): ReactElement {
  const toast = useToast();
  const reach = phoneReachOf(url);

  async function copyAddress(): Promise<void> {
    if (await copy(url)) toast({ text: t('Link copied') });
    else
      toast({ tone: 'error', text: t('This browser would not copy it. Please copy it by hand.') });
  }

  return (
    <Card aria-label={t('Where customers order')}>
      <div className={styles.top}>
        <h2>{t('Where customers order')}</h2>
        <Badge tone={isPaused ? 'warning' : 'success'}>
          {t(isPaused ? 'Paused' : 'phone orders|On')}
        </Badge>
      </div>
      <div className={styles.address}>
        <div>
          <code>{url}</code>
          <div className={styles.actions}>
            <Button icon={Copy} onClick={() => void copyAddress()}>
              {t('Copy link')}
            </Button>
            {/* By its path, which opens here even when the whole address is wrong. */}
            <LinkButton icon={ExternalLink} to={new URL(url).pathname} target="_blank">
              {t('Open the page')}
            </LinkButton>
          </div>
          {reach !== 'none' && (
            <p className="note">
              {t(
                reach === 'wifi'
                  ? 'To be sure that it works, scan the code with a phone on your customers’ Wi-Fi.'
                  : 'To be sure that it works, scan the code with a phone whose Wi-Fi is off.',
              )}
            </p>
          )}
        </div>
        {reach !== 'none' && <Code link={url} label={t('QR code of the address')} />}
      </div>
    </Card>
  );
}
