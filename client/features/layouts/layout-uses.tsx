import type { ReactElement } from 'react';
import { screensInWords } from '#client/data/fleet/fleet-words.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';

export const assignPath = (layoutId: string): string => `${SCREENS_PATH}?layout=${layoutId}`;

/** Which screens have a layout. Nothing until the server has said. */
export function LayoutUses({ layoutId }: { layoutId: string }): ReactElement | undefined {
  const uses = useTopic('layout-uses').snapshot;
  const shopCount = useTopic('shops').snapshot?.length ?? 1;
  if (!uses) return undefined;
  const own = uses[layoutId];
  if (!own) return <>{t('Not on any screen yet.')}</>;
  return (
    <>
      {t('On {count, plural, one {# screen} other {# screens}}: {names}.', {
        count: own.screenCount,
        names: screensInWords(own, shopCount),
      })}
    </>
  );
}
