import { useContext, type ReactElement, type ReactNode } from 'react';
import { PanelsContext } from '#client/drawing/area.tsx';
import { ErrorBoundary } from '#client/stage/error-boundary.tsx';
import { Player } from '#client/stage/player.tsx';
import { PricesContext } from '#client/drawing/prices.ts';
import { useLook } from '#client/drawing/look.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import type { Translate } from '#shared/core/message.ts';
import { displayPath, privateFeedPath, SCREEN_PATH } from '#shared/protocol/pages.ts';
import type { Address } from './address.ts';
import type { Fault } from './link/link-state.ts';
import { Notice } from './notice.tsx';
import type { View } from './session.ts';

interface DisplayProps {
  /** A paired screen has none, and shows no counter, countdown or buttons. */
  address?: Address;
  view: View;
  /** In place of the notice that nothing is on air. */
  empty?: ReactElement;
}

/** One feed on the whole screen. */
export function Display({ address, view, empty }: DisplayProps): ReactElement {
  const { link, layout, feeds, clock, sources, onBetweenItems, onFailed, onShown } = view;
  const { t } = useLook();
  const panels = useContext(PanelsContext);
  if (link.status === 'failed') return <FaultNotice fault={link.fault} address={address} />;
  const [feed] = feeds;
  if (!feed) return <Notice heading={t('Loading display…')} isBusy />;

  const { id, programme, anchor, businessName } = feed;
  // A layout comes here only while its code is on the way, which may be in front of customers.
  if (layout) return <Notice heading={businessName} />;
  const noContent = (
    <Notice name={businessName} heading={t('No Content Available')}>
      <p>{t('Announcements and videos appear here as soon as they go on air.')}</p>
    </Notice>
  );
  return (
    <ErrorBoundary
      fallback={<Notice name={businessName} heading={t('Back in a moment')} />}
      // A newer build may be the cure.
      onError={onBetweenItems}
    >
      <FeedFacts view={view}>
        <Player
          key={id}
          bare={!address}
          empty={empty ?? noContent}
          // A stray key would put one panel out of step with its wall.
          windowKeys={!panels}
          {...{ programme, anchor, clock, sources, onBetweenItems, onFailed, onShown }}
        />
      </FeedFacts>
    </ErrorBoundary>
  );
}

/** The page's heading, and the prices and sources that its slides draw. */
export function FeedFacts({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { feeds, prices, copies, clock } = view;
  const { t } = useLook();
  return (
    <PricesContext value={prices}>
      <h1 className="visually-hidden">{t('Announcements and videos')}</h1>
      <SourcesContext value={{ copies, timeZone: feeds[0]?.timeZone ?? 'UTC', now: clock.now }}>
        {children}
      </SourcesContext>
    </PricesContext>
  );
}

export function FaultNotice({ fault, address }: { fault: Fault; address?: Address }): ReactElement {
  const { t } = useLook();
  const isLimited = address?.isPrivate || fault === 'feed-not-public';
  const [reason, hint] = explain(t, fault, address?.isPrivate);
  return (
    <Notice isAlert heading={t(isLimited ? 'Feed Not Available' : 'Error Loading Display')}>
      <p>
        <strong>{reason}</strong>
      </p>
      <p>{hint}</p>
    </Notice>
  );
}

// Three of the reasons are also refusals' own, but the table of those is too large for a television.
function explain(t: Translate, fault: Fault, isPrivate?: boolean): [reason: string, hint: string] {
  switch (fault) {
    case 'business-name-required': {
      const example = (isPrivate ? privateFeedPath : displayPath)(t('yourbusiness'));
      return [
        t('Business name is required'),
        t('Put your business’s name in the address, as in {example}.', { example }),
      ];
    }
    case 'business-not-found':
      return [
        t('Business not found'),
        t('Check the name in the address. You can copy the exact link from your content page.'),
      ];
    case 'feed-not-public':
      return [
        t('This feed plays only on paired screens.'),
        t('To pair this screen, open {address} on it.', { address: location.host + SCREEN_PATH }),
      ];
    case 'feed-not-loaded':
      return [
        t('Failed to load feed'),
        t('Check this screen’s network connection. It keeps trying, and will start by itself.'),
      ];
  }
}
