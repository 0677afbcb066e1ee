import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { queryClient } from '#client/data/use-api.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { Page, PageHeading } from '#client/ui/layout/page.tsx';
import { Badge } from '#client/ui/status/badge.tsx';
import { Refusal, refusalMessage } from '#shared/core/refusal.ts';
import { CHECKS, type Check } from './checks.ts';
import styles from './connection-page.module.css';
import { t } from '#client/ui/language/t.ts';

export function ConnectionPage(): ReactElement {
  const id = useId();
  const queries = CHECKS.map(({ name, run }) => ({ queryKey: [id, name], queryFn: run }));
  const results = useQueries({ queries }, queryClient);
  const isRunning = results.some(({ isFetching }) => isFetching);
  const runAgain = (): void => results.forEach(({ refetch }) => void refetch());
  return (
    <Page title="Connection test">
      <PageHeading eyebrow="From this browser to the server" title="Connection test">
        <Button variant="primary" icon={RotateCw} busy={isRunning} onClick={runAgain}>
          Run again
        </Button>
      </PageHeading>
      <Card>
        <ul>
          {CHECKS.map(
            (check, place) =>
              results[place] && <CheckRow key={check.name} check={check} result={results[place]} />,
          )}
        </ul>
      </Card>
      <p className="note">
        The server makes up its own test data. Your content is not read or changed.
      </p>
    </Page>
  );
}

const BADGES = {
  running: { tone: 'neutral', label: 'Running' },
  passed: { tone: 'success', label: 'Passed' },
  failed: { tone: 'danger', label: 'Failed' },
  skipped: { tone: 'warning', label: 'Not run' },
} as const;

function statusOf({ isFetching, error }: UseQueryResult): keyof typeof BADGES {
  if (isFetching) return 'running';
  if (!error) return 'passed';
  // A check that the rate limit held back says nothing about the connection.
  return error instanceof Refusal && error.code === 'too-many-requests' ? 'skipped' : 'failed';
}

function CheckRow(props: { check: Check; result: UseQueryResult<number> }): ReactElement {
  const { check, result } = props;
  const status = statusOf(result);
  const { tone, label } = BADGES[status];
  const reason =
    result.error instanceof Refusal ? result.error.message : t(refusalMessage('internal'));
  return (
    <li className={styles.row}>
      <check.icon />
      <div>
        <h2>{check.name}</h2>
        <p>{check.description}</p>
      </div>
      <output className={styles.outcome} aria-label={check.name}>
        <Badge tone={tone}>{label}</Badge>
        {status === 'passed' && <strong>{Math.ceil(result.data ?? 0)} ms</strong>}
        {(status === 'failed' || status === 'skipped') && reason}
      </output>
    </li>
  );
}
