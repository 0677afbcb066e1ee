import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { feedsOf } from '#shared/layouts/layout.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { NamedLinks } from './named-links.tsx';

/** The layouts that play a feed. Nothing if there are none. */
export function InLayouts({ feedId }: { feedId: string }): ReactElement | null {
  const using = useTopic('layouts').snapshot?.filter((each) => feedsOf(each).includes(feedId));
  if (!using?.length) return null;
  return (
    <Card>
      <h2>{t('In {count, plural, one {# layout} other {# layouts}}', { count: using.length })}</h2>
      <NamedLinks of={using} linkTo={({ id }) => ({ to: `${LAYOUTS_PATH}/${id}` })} />
    </Card>
  );
}
