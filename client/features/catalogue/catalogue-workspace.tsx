import type { ReactElement, ReactNode } from 'react';
import { NavLink, Outlet, useOutletContext, useSearchParams } from 'react-router';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useIsLimited, useUser } from '#client/data/session/session.ts';
import { useShops } from '#client/data/use-shops.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import tabs from '#client/ui/layout/tabs.module.css';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { msg } from '#shared/core/message.ts';
import { CATALOGUE_PATH, CHOICES_PATH, OFFERS_PATH } from '#shared/protocol/pages.ts';
import styles from './catalogue-workspace.module.css';
import { useEdits, type Save } from './use-edits.ts';

const TABS = [
  { path: CATALOGUE_PATH, name: msg('Products') },
  { path: CHOICES_PATH, name: msg('Choices') },
  { path: OFFERS_PATH, name: msg('Offers') },
];
const TAB_PATHS = TABS.map(({ path }) => path);

interface Workspace {
  /** With the edits that are still on their way. */
  catalogue: Catalogue;
  save: Save<Catalogue>;
  /** Someone who is limited to some shops always has one of them chosen. */
  shopChoice: ReturnType<typeof useShops>;
}

export const useCatalogue = (): Workspace => useOutletContext();

/** Holds the catalogue and its one outbox, so that a change of tab loads and loses nothing. */
export function CatalogueWorkspace(): ReactElement {
  return (
    <OwnerPage title={t('Catalogue')}>
      <Tabs />
    </OwnerPage>
  );
}

function Tabs(): ReactElement {
  const { connection, snapshot } = useTopic('catalogue');
  const { shown: catalogue, save } = useEdits({ connection, snapshot }, TAB_PATHS);
  const { businessName } = useUser();
  const isLimited = useIsLimited();
  const picked = useShops();
  const shopChoice = isLimited ? { ...picked, chosen: picked.chosen ?? picked.shops?.[0] } : picked;
  const shop = useSearchParams()[0].get('shop');
  const search = shop ? new URLSearchParams({ shop }).toString() : '';

  return (
    <div className={styles.workspace}>
      <PageHeading
        eyebrow={isLimited ? shopChoice.chosen?.name : businessName}
        title={t('Catalogue')}
      />
      <nav className={tabs.tabs} aria-label={t('Catalogue')}>
        {TABS.map(({ path, name }) => (
          <NavLink key={path} to={{ pathname: path, search }} end>
            {t(name)}
          </NavLink>
        ))}
      </nav>
      <ConnectionNotice
        subject="your products"
        connection={connection}
        isLoaded={Boolean(catalogue)}
      />
      {catalogue && <Outlet context={{ catalogue, save, shopChoice } satisfies Workspace} />}
    </div>
  );
}

/** A tab's main buttons: beside the heading where there is room, and otherwise below the tabs. */
export function TabActions({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}
