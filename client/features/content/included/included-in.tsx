import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { ListedFeed } from '#shared/feed/feed.ts';
import { NamedLinks } from '../named-links.tsx';
import { linkTo, useWorkspace } from '../workspace.ts';

/** Where a feed is included, and whether that makes it public. Nothing if it is nowhere. */
export function IncludedIn({ feed }: { feed: ListedFeed }): ReactElement | null {
  const { feeds } = useWorkspace();
  const count = feed.includerCount;
  if (count === 0) return null;
  const around = feeds.filter(({ includes }) => includes.includes(feed.id));

  return (
    <Card>
      <h2>{t('Included in {count, plural, one {# feed} other {# feeds}}', { count })}</h2>
      {feed.isInPublicFeed && (
        <Message tone="warning">
          {t(
            'This feed is public, because the main feed includes it. Anyone who knows your business name can watch its items, but not drafts or paused ones.',
          )}
        </Message>
      )}
      <p className="note">{t('What you change here shows there too.')}</p>
      <NamedLinks of={around} linkTo={linkTo} />
    </Card>
  );
}
