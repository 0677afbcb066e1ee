import type { ReactElement } from 'react';
import type { PlayedFeed } from '#client/stage/zones/zones.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { playsToEnd } from '#shared/content/content.ts';
import { listInWords } from '#shared/core/figures.ts';
import type { Zone } from '#shared/layouts/layout.ts';
import { bySize } from '#shared/programme/video-turns.ts';
import type { NamedFeed } from './zone-fields.tsx';

interface VideoNoteProps {
  zones: Zone[];
  feeds: readonly NamedFeed[];
  playing: PlayedFeed[];
}

/** The rule for video, with the zones' own names once it will really hold one back. */
export function VideoNote({ zones, feeds, playing }: VideoNoteProps): ReactElement | undefined {
  if (zones.length < 2) return undefined;
  const hasVideo = ({ feedId }: Zone): boolean =>
    playing.some(
      ({ id, programme }) =>
        id === feedId && programme.slots.some(({ item }) => playsToEnd(item.content)),
    );
  const nameOf = (zone: Zone): string =>
    t('“{feed}” in zone {zone}', {
      feed: feeds.find(({ id }) => id === zone.feedId)?.name ?? '',
      zone: zones.indexOf(zone) + 1,
    });
  const [first, ...others] = bySize(zones).filter(hasVideo).map(nameOf);
  const rule = t('Only one zone plays video at a time, since many TVs cannot play two at once.');

  if (!first || others.length === 0) return <p className="note">{rule}</p>;
  return (
    <Message tone="info">
      {rule}{' '}
      {t(
        'The largest goes first, so {first} always plays its videos. A video from {others} that would meet another shows as a still picture for that turn.',
        { first, others: listInWords(t, others, 'or') },
      )}
    </Message>
  );
}
