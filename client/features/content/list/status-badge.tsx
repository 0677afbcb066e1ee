import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from '#client/ui/status/badge.tsx';
import type { MediaFacts } from '#shared/media/media.ts';
import type { Status } from '#shared/schedule/on-air.ts';

/** An item is `off-air` when it would be active, but no shop has its product. */
type State = Status | 'off-air';

const LOOKS: Record<State | 'processing' | 'failed', { label: string; tone: BadgeTone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  active: { label: 'Active', tone: 'success' },
  scheduled: { label: 'Scheduled', tone: 'info' },
  paused: { label: 'Paused', tone: 'warning' },
  expired: { label: 'Expired', tone: 'danger' },
  'off-air': { label: 'Off air', tone: 'warning' },
  processing: { label: 'Converting', tone: 'info' },
  failed: { label: 'Failed', tone: 'danger' },
};

// "Active" would claim that screens are showing the item, and "Scheduled" that they will.
function lookOf(status: State, media?: MediaFacts): keyof typeof LOOKS {
  if (media?.status === 'failed' && (status === 'active' || status === 'scheduled'))
    return 'failed';
  return media?.status === 'processing' && status === 'active' ? 'processing' : status;
}

export function StatusBadge({
  status,
  media,
}: {
  status: State;
  media?: MediaFacts;
}): ReactElement {
  const { label, tone } = LOOKS[lookOf(status, media)];
  return <Badge tone={tone}>{label}</Badge>;
}
