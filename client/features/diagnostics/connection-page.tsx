import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { Page, PageHeading } from '#client/ui/layout/page.tsx';
import { CheckRow } from './check-row.tsx';
import { CHECKS } from './checks.ts';
import styles from './connection-page.module.css';
import { useChecks } from './use-checks.ts';

export function ConnectionPage(): ReactElement {
  const { outcomes, runAgain } = useChecks();
  const isRunning = CHECKS.some(({ name }) => !outcomes[name]);
  return (
    <Page title="Connection test">
      <PageHeading eyebrow="From this browser to the server" title="Connection test">
        <Button variant="primary" icon={RotateCw} busy={isRunning} onClick={runAgain}>
          Run again
        </Button>
      </PageHeading>
      <Card>
        <ul className={styles.checks}>
          {CHECKS.map((check) => (
            <CheckRow key={check.name} check={check} outcome={outcomes[check.name]} />
          ))}
        </ul>
      </Card>
      <p className={styles.note}>
        The server makes up its own test data. Your content is not read or changed.
      </p>
    </Page>
  );
}
