import { History } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { useAnswer } from '#client/data/use-answer.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import {
  HISTORY_DAYS,
  type HistoryEntry,
  type HistoryPage as Page,
} from '#shared/identity/history.ts';
import { EntryRow } from './entry-row.tsx';
import styles from './history.module.css';

const readNewest = (): Promise<Page> => request('GET', '/api/history');

function byDay(entries: HistoryEntry[], timeZone: string): [string, HistoryEntry[]][] {
  const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone });
  const days = new Map<string, HistoryEntry[]>();
  for (const entry of entries) {
    const day = format.format(new Date(entry.at));
    days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return [...days];
}

export function HistoryPage(): ReactElement {
  const { businessName, timeZone } = useUser();
  const newest = useAnswer(readNewest);
  const [older, setOlder] = useState<Page[]>([]);
  const { busy, error = newest.error, run } = useAction();
  const pages = newest.answer ? [newest.answer, ...older] : [];
  const entries = pages.flatMap((page) => page.entries);
  const next = pages.at(-1)?.next;

  const showOlder = (): void =>
    run(async () => setOlder([...older, await request('GET', `/api/history?before=${next}`)]));

  return (
    <OwnerPage title="History">
      <PageHeading eyebrow={businessName} title="History" />
      <p className={styles.note}>
        Who changed what, over the last {HISTORY_DAYS} days. Time zone: {zoneLabel(timeZone)}.
      </p>
      {!newest.answer && !error && <Spinner label="Loading the history…" />}
      {newest.answer && entries.length === 0 && (
        <EmptyState icon={History} title="Nothing has changed yet">
          Changes to content, prices, screens and staff will be listed here.
        </EmptyState>
      )}
      {byDay(entries, timeZone).map(([day, ofDay]) => (
        <Card key={day} aria-label={day}>
          <h2 className={styles.day}>{day}</h2>
          <ol className={styles.entries}>
            {ofDay.map((entry) => (
              <EntryRow key={entry.id} entry={entry} timeZone={timeZone} />
            ))}
          </ol>
        </Card>
      ))}
      {error && <Message tone="error">{error}</Message>}
      {next && (
        <Button className={styles.older} busy={busy} onClick={showOlder}>
          Show older
        </Button>
      )}
    </OwnerPage>
  );
}
