import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '#client/ui/layout/site.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { CODE_LENGTH } from '#shared/screens/pairing.ts';
import styles from './first-screen.module.css';
import { useScreenAddress } from './use-screen-address.ts';

export function FirstScreen({ onAdd }: { onAdd: () => void }): ReactElement {
  const { sendsMail } = useSite();
  return (
    <Card className={styles.card}>
      <div className={styles.text}>
        <h2>Pair your first screen</h2>
        <p>
          See what it is showing from anywhere,{' '}
          {sendsMail
            ? 'and get an email if it goes dark.'
            : 'and get an alert here if it goes dark. No email will come, because this server has no mail set up.'}
        </p>
        <ol>
          <li>
            In the TV’s browser, open <strong>{useScreenAddress()}</strong>
          </li>
          <li>Scan the QR code that it shows, or enter its code here.</li>
          <li>Give it a name, and it starts playing.</li>
        </ol>
        <Button variant="primary" icon={Plus} onClick={onAdd}>
          Add a screen
        </Button>
      </div>
      <div className={styles.picture} aria-hidden>
        <ScreenFrame>
          <div className={styles.code}>
            {Array.from({ length: CODE_LENGTH }, (_, place) => (
              <span key={place} />
            ))}
          </div>
        </ScreenFrame>
      </div>
    </Card>
  );
}
