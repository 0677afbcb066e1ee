import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from '#client/ui/badge.tsx';
import type { MediaFacts } from '#shared/media/media.ts';
import type { Status } from '#shared/schedule/on-air.ts';

const LOOKS: Record<Status | 'processing' | 'failed', { label: string; tone: BadgeTone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  active: { label: 'Active', tone: 'success' },
  scheduled: { label: 'Scheduled', tone: 'info' },
  paused: { label: 'Paused', tone: 'warning' },
  expired: { label: 'Expired', tone: 'danger' },
  processing: { label: 'Converting', tone: 'info' },
  failed: { label: 'Failed', tone: 'danger' },
};

export function StatusBadge({
  status,
  media,
}: {
  status: Status;
  media?: MediaFacts;
}): ReactElement {
  // "Active" would claim that screens are showing it.
  const obstacle = status === 'active' && media && media.status !== 'ready' && media.status;
  const { label, tone } = LOOKS[obstacle || status];
  return <Badge tone={tone}>{label}</Badge>;
}
