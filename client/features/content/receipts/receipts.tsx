import { clsx } from 'clsx';
import { CircleCheck, RadioTower, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useStore } from 'zustand';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useMay } from '#client/data/session/session.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import { useWorkspace } from '../workspace.ts';
import { liveInWords, receiptFor, screensInWords } from './receipt.ts';
import styles from './receipts.module.css';

const LABELS = { offline: 'Offline', downloading: 'Downloading', waiting: 'Waiting' };

/** Which of the feed's screens hold what the editor shows. */
export function Receipts({ feed }: { feed: Feed }): ReactElement | null {
  const { store } = useWorkspace();
  const { connection, snapshot } = useTopic('fleet');
  const fleet = connection === 'online' && snapshot;
  const isSaving = useStore(store, (state) => state.pending.some((one) => one.feedId === feed.id));
  const isOverdue = useOverdue(feed.revision, fleet ? fleet.screens.length : 0);
  const mayManageScreens = useMay('manage-screens');
  const receipt = fleet && receiptFor(fleet, feed);
  if (!receipt || receipt.total === 0) return null;

  // Every screen is behind for a moment after an edit. Only being offline is news by then.
  const offline = receipt.missing.filter(({ reason }) => reason === 'offline');
  const isSending = isSaving || (!isOverdue && receipt.missing.length > offline.length);
  const missing = isSending ? offline : receipt.missing;
  const verdictIcon = missing.length > 0 ? <TriangleAlert /> : <CircleCheck />;

  return (
    <div className={clsx(styles.receipts, missing.length > 0 && styles.short)}>
      {isSending ? <RadioTower /> : verdictIcon}
      <output className={styles.words} aria-label="Delivery">
        <strong>
          {isSending ? `Sending to ${screensInWords(receipt.total)}…` : liveInWords(receipt)}
        </strong>
        {missing.map(({ reason, names }) => (
          <span key={reason}>
            {LABELS[reason]}: <bdi>{names}</bdi>
          </span>
        ))}
      </output>
      {mayManageScreens && <Link to={SCREENS_PATH}>See screens</Link>}
    </div>
  );
}

const GRACE_MS = 2500;
/** The server gathers a larger fleet's reports for longer. */
const GRACE_PER_SCREEN_MS = 0.5;

/** Whether screens have had ample time to confirm a revision. */
function useOverdue(revision: number, fleetSize: number): boolean {
  const [overdue, setOverdue] = useState<number>();
  const graceMs = GRACE_MS + fleetSize * GRACE_PER_SCREEN_MS;
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(revision), graceMs);
    return () => clearTimeout(timer);
  }, [revision, graceMs]);
  return overdue === revision;
}
