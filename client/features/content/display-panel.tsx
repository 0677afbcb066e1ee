import copy from 'copy-to-clipboard';
import { Copy, MonitorPlay } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useSite } from '#client/lib/site.ts';
import { useNow } from '#client/lib/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Button, LinkButton } from '#client/ui/button.tsx';
import { Card } from '#client/ui/card.tsx';
import { ScreenFrame } from '#client/ui/screen-frame.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { useToast } from '#client/ui/toast.tsx';
import type { Feed } from '#shared/feed/feed.ts';
import { displayPath, privateFeedPath } from '#shared/protocol/pages.ts';
import { isOnAir } from '#shared/schedule/on-air.ts';
import { DarkScreen } from './dark-screen.tsx';
import styles from './display-panel.module.css';

export function DisplayPanel({
  feed,
  businessKey,
}: {
  feed: Feed;
  businessKey: string;
}): ReactElement {
  const toast = useToast();
  const now = useNow(feed);
  const address = useRef<HTMLInputElement>(null);
  const privateUrl = (useSite().origin ?? location.origin) + privateFeedPath(businessKey);
  const first = feed.items.find((item) => isOnAir(item, feed.timeZone, now));

  async function copyUrl(): Promise<void> {
    if (await copy(privateUrl)) {
      toast({ text: 'Address copied' });
      return;
    }
    address.current?.select();
    toast({
      tone: 'error',
      text: 'This browser would not copy the address. Please copy it by hand.',
    });
  }

  return (
    <Card>
      <h2>Your display</h2>
      <ScreenFrame>
        {first ? <SlidePreview content={first.content} media={first.media} /> : <DarkScreen />}
      </ScreenFrame>
      <LinkButton icon={MonitorPlay} to={displayPath(businessKey)} target="_blank" reloadDocument>
        Preview Display
      </LinkButton>
      <div className={styles.address}>
        <TextField
          ref={address}
          label="Private feed URL"
          hint="Open it in a TV’s browser. It is unlisted, not secret: anyone who knows your business name can watch."
          value={privateUrl}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <Button icon={Copy} onClick={() => void copyUrl()}>
          Copy
        </Button>
      </div>
    </Card>
  );
}
