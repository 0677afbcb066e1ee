import { useQuery } from '@tanstack/react-query';
import { use, useMemo, type ReactElement } from 'react';
import { ShopLook } from '#client/common/shop-look.tsx';
import { useServerClock } from '#client/common/use-server-clock.ts';
import { api } from '#client/data/http.ts';
import { queryClient } from '#client/data/use-api.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import { SampleNumbers } from '#client/stage/numbers/sample-numbers.tsx';
import { PreviewSources } from '#client/stage/preview-sources.tsx';
import { ShopPrices } from '#client/stage/shop-prices.tsx';
import { WithStrip } from '#client/stage/strip/strip.tsx';
import { WallCanvas } from '#client/stage/wall/wall-canvas.tsx';
import { Zones, type PlayedFeed } from '#client/stage/zones/zones.tsx';
import { t } from '#client/ui/language/t.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import { playedItems } from '#shared/feed/included.ts';
import { feedsOf, type Layout } from '#shared/layouts/layout.ts';
import { compile } from '#shared/programme/programme.ts';
import type { WallShape } from '#shared/walls/geometry.ts';
import { WallPicture } from './wall-picture.tsx';

type Played = Pick<Layout, 'zones' | 'strip'>;

interface ContentPreviewProps {
  shape: WallShape;
  shopId: string;
  feedId: string;
  /** In place of the feed. */
  layout?: Played;
}

async function readFeed(feedId: string, shopId: string): Promise<PlayedFeed> {
  const feed = await api('GET /api/feeds/:feedId', { feedId });
  return { id: feedId, programme: compile({ ...feed, items: playedItems(feed) }, shopId) };
}

/** The real content, playing across the bezels as it will on the TVs. */
export function ContentPreview(props: ContentPreviewProps): ReactElement {
  const { shape, shopId, feedId, layout } = props;
  const played = useMemo(
    () => layout ?? { zones: [{ id: 'whole', feedId, ...WHOLE }], strip: null },
    [layout, feedId],
  );
  const feedIds = feedsOf(played);
  const { data: feeds, isError } = useQuery(
    {
      queryKey: ['wall-feeds', shopId, feedIds],
      queryFn: () => Promise.all(feedIds.map((id) => readFeed(id, shopId))),
    },
    queryClient,
  );
  if (isError) return <p className="hint">{t('There is no preview of this.')}</p>;

  return (
    <figure aria-label={t('Live preview')}>
      <WallPicture shape={shape}>
        <ShopLook shopId={shopId}>
          <PreviewSources>
            <ShopPrices shopId={shopId}>
              <WallCanvas shape={shape}>
                {feeds && <Playing {...played} feeds={feeds} />}
              </WallCanvas>
            </ShopPrices>
          </PreviewSources>
        </ShopLook>
      </WallPicture>
    </figure>
  );
}

function Playing({ zones, strip, feeds }: Played & { feeds: PlayedFeed[] }): ReactElement {
  const clock = useServerClock();
  const { copies, timeZone } = use(SourcesContext);
  const headlines = copies?.[strip?.sourceId ?? '']?.entries;
  return (
    <WithStrip kept={strip} {...{ clock, timeZone, headlines }}>
      <Zones {...{ zones, feeds, clock }} drawShown={(shows) => <SampleNumbers shows={shows} />} />
    </WithStrip>
  );
}
