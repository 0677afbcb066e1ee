import { useState, type ReactElement } from 'react';
import { LayoutPicture } from '#client/common/fleet/layout-picture.tsx';
import { ChoiceGroup, type Choice } from '#client/ui/fields/choice-group.tsx';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Layout } from '#shared/layouts/layout.ts';
import { layoutOn } from '#shared/screens/layout-on.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';
import type { Orientations } from '#shared/screens/orientation.ts';
import { useLayouts } from '../use-layouts.ts';
import { useScreensPage } from '../page-context.ts';
import styles from './dialogs.module.css';

/** With neither, a screen has no layout and goes back to what it had under it. */
export interface Shows {
  feedId?: string;
  layoutId?: string | null;
}

type Kind = 'feed' | 'layout' | 'no-layout';

interface ShowsOptions extends Shows {
  role: ScreenRole;
  /** How the screens hang, as far as they have said. */
  orientations?: Orientations;
  /** For several screens, each of which has a feed of its own to go back to. */
  offersNoLayout?: boolean;
}

/** The one choice of what a screen shows. Where there is nothing to choose from, it is not drawn. */
export function useShowsField(options: ShowsOptions): { field: ReactElement; shows: Shows } {
  const { role, orientations, offersNoLayout } = options;
  const { playable } = useScreensPage().survey;
  const known = useLayouts();
  const layouts = role === 'kiosk' ? [] : known;
  const [wanted, setKind] = useState<Kind>(options.layoutId ? 'layout' : 'feed');
  const [feedId, setFeedId] = useState(options.feedId);
  const [layoutId, setLayoutId] = useState(options.layoutId);

  const feed = playable.find(({ id }) => id === feedId) ?? playable[0];
  const layout = layouts.find(({ id }) => id === layoutId) ?? layouts[0];
  const withoutLayout = role === 'pickup' ? 'no-layout' : 'feed';
  const kind = wanted === 'feed' || !layout ? withoutLayout : wanted;
  const kinds: Choice<Kind>[] = [
    { value: withoutLayout, label: t(role === 'pickup' ? 'Order numbers' : 'One feed') },
    { value: 'layout', label: t('A layout') },
  ];
  if (offersNoLayout) kinds.push({ value: 'no-layout', label: t('No layout') });

  const field = (
    <>
      {layout && (
        <ChoiceGroup
          label={t('What to show')}
          hint={
            offersNoLayout && kind === 'no-layout'
              ? t('Each display goes back to the feed that it had before.')
              : undefined
          }
          choices={kinds}
          value={kind}
          onChange={setKind}
        />
      )}
      {kind === 'feed' && feed && (layout || playable.length > 1) && (
        <NamedSelect label={t('Feed')} of={playable} value={feed.id} onChoose={setFeedId} />
      )}
      {kind === 'layout' && layout && (
        <>
          <NamedSelect label={t('Layout')} of={layouts} value={layout.id} onChoose={setLayoutId} />
          <AboutLayout layout={layoutOn(role, layout)} orientations={orientations} />
        </>
      )}
    </>
  );
  const shows = { feed: { feedId: feed?.id }, layout: { layoutId: layout?.id }, 'no-layout': {} };
  return { field, shows: shows[kind] };
}

interface AboutLayoutProps {
  layout: Layout;
  orientations?: Orientations;
}

/** Its picture, what each zone shows, and a warning if it was drawn for another shape of screen. */
export function AboutLayout({ layout, orientations }: AboutLayoutProps): ReactElement {
  const { playable } = useScreensPage().survey;
  const isPortrait = layout.orientation === 'portrait';
  const count = orientations?.[isPortrait ? 'landscape' : 'portrait'] ?? 0;
  const total = count + (orientations?.[layout.orientation] ?? 0);
  return (
    <>
      <div className={styles.layout}>
        <LayoutPicture layout={layout} />
        <ol>
          {layout.zones.map(({ id, feedId, shows }) => (
            <li key={id}>
              {shows ? (
                t(shows === 'pickup' ? 'Order numbers' : 'Called numbers')
              ) : (
                <bdi>{playable.find((feed) => feed.id === feedId)?.name}</bdi>
              )}
            </li>
          ))}
        </ol>
      </div>
      {count > 0 && <Message tone="warning">{misfitInWords(isPortrait, count, total)}</Message>}
    </>
  );
}

function misfitInWords(isPortrait: boolean, count: number, total: number): string {
  if (total === 1) {
    return t(
      isPortrait
        ? 'This layout is portrait and the screen is landscape, so its zones will be stretched.'
        : 'This layout is landscape and the screen is portrait, so its zones will be stretched.',
    );
  }
  return t(
    isPortrait
      ? 'This layout is portrait, so its zones will be stretched on {count, plural, one {# landscape screen} other {# landscape screens}}.'
      : 'This layout is landscape, so its zones will be stretched on {count, plural, one {# portrait screen} other {# portrait screens}}.',
    { count },
  );
}
