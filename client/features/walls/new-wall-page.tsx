import { Hash } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useFleet } from '#client/data/fleet/fleet.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { Survey } from '#shared/screens/survey.ts';
import { shapeOf } from '#shared/walls/geometry.ts';
import { DEFAULT_INCHES } from '#shared/walls/limits.ts';
import type { WallScreen } from '#shared/walls/wall.ts';
import { commonAspect, type Draft, type Places } from './draft.ts';
import { GridFields } from './grid-fields.tsx';
import { WallEditor } from './wall-editor.tsx';
import { WallPicture } from './wall-picture.tsx';
import styles from './walls.module.css';

const SKETCH = { inches: DEFAULT_INCHES, columnGapMm: 30, rowGapMm: 30 };

export function NewWallPage(): ReactElement {
  const { connection, survey } = useFleet();
  return (
    <OwnerPage title={t('Set up a wall')}>
      <PageHeading title={t('Set up a wall')} />
      <ConnectionNotice subject="your screens" connection={connection} isLoaded={Boolean(survey)} />
      {survey && <SetUp survey={survey} />}
    </OwnerPage>
  );
}

function firstDraft(places: Places, free: WallScreen[]): Draft {
  return {
    name: t('Video wall'),
    feedId: free[0]?.feedId ?? '',
    layoutId: null,
    soundScreenId: null,
    isDarkWhenClosed: false,
    places,
    turns: {},
    inches: String(DEFAULT_INCHES),
    columnGapMm: '0',
    rowGapMm: '0',
  };
}

function SetUp({ survey: { shops, playable } }: { survey: Survey }): ReactElement {
  const [shopId, setShopId] = useState(shops[0]?.id ?? '');
  const [places, setPlaces] = useState<Places>({ columns: 2, rows: 1, screenIds: [null, null] });
  const [base, setBase] = useState<Draft>();
  const displays = useTopic('wall-screens', { shopId }).snapshot;
  if (base && displays) return <WallEditor feeds={playable} {...{ base, shopId, displays }} />;

  const free = displays?.filter(({ wallId }) => wallId === null) ?? [];
  const needed = places.screenIds.length;
  const shape = shapeOf({ ...places, ...SKETCH }, commonAspect(free));

  return (
    <div className={styles.start}>
      <Card>
        <h2>{t('How do the TVs hang?')}</h2>
        {shops.length > 1 && (
          <NamedSelect label={t('Shop')} of={shops} value={shopId} onChoose={setShopId} />
        )}
        <GridFields places={places} onChange={setPlaces} />
        <div className={styles.hanging}>
          <WallPicture shape={shape} drawPanel={() => <span className={styles.face} />} />
        </div>
        {displays && free.length < needed ? (
          <Message tone="info">
            {rich(
              'This wall needs {needed, plural, one {# screen} other {# screens}}, and the shop has {count, plural, =0 {no free screen} one {# free screen} other {# free screens}}. <a>Pair more screens</a> first.',
              { needed, count: free.length, a: (text) => <Link to={SCREENS_PATH}>{text}</Link> },
            )}
          </Message>
        ) : (
          <p className="hint">
            {t(
              'Next, each of the shop’s free screens shows a number in place of its content, and you tap in what you see. Nothing is changed until you save.',
            )}
          </p>
        )}
        <Button
          variant="primary"
          icon={Hash}
          disabled={free.length < needed}
          onClick={() => setBase(firstDraft(places, free))}
        >
          {t('Show numbers on the TVs')}
        </Button>
      </Card>
    </div>
  );
}
