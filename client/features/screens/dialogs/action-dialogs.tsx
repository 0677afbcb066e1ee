import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import type { Screen, ScreenAction } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useScreensPage } from '../page-context.ts';
import { NameChoice } from './place-fields.tsx';

/** One screen, or each in a shop. */
export interface Target {
  name: string;
  act: (action: ScreenAction) => Promise<unknown>;
  /** The feed that all of it plays, if there is one. */
  feedId?: string;
}

export function ChangeFeedDialog({ name, act, feedId, onClose }: Closable & Target): ReactElement {
  const { feeds } = useScreensPage().survey;
  return (
    <FormDialog
      title="Change feed"
      submitLabel="Change feed"
      onSubmit={(read) => act({ kind: 'change-feed', feedId: read('feedId') })}
      onClose={onClose}
    >
      <NameChoice label={`Feed for ${name}`} name="feedId" choices={feeds} current={feedId} />
    </FormDialog>
  );
}

export function LinkDialog(props: Closable & { name: string; link: string }): ReactElement {
  return (
    <SecretDialog title="Secret link" snippets={{ Link: props.link }} onClose={props.onClose}>
      Open this on <strong dir="auto">{props.name}</strong>. It is shown only this once. Anyone who
      has it can act as this screen.
    </SecretDialog>
  );
}

export function RenewLinkDialog({ screen, onClose }: Closable & { screen: Screen }): ReactElement {
  const { open } = useScreensPage();
  async function renew(): Promise<void> {
    const { link } = await api('POST /api/screens/:screenId/link', { screenId: screen.id });
    open(LinkDialog, { name: screen.name, link });
  }
  return (
    <FormDialog
      title="New secret link"
      submitLabel="Create link"
      isDangerous
      onSubmit={renew}
      onClose={onClose}
    >
      <CutOffWarning screen={screen}>
        It will need the new link, and any earlier one stops working.
      </CutOffWarning>
    </FormDialog>
  );
}

export function RemoveScreenDialog(props: Closable & { screen: Screen }): ReactElement {
  const screenId = props.screen.id;
  return (
    <FormDialog
      title="Remove this screen?"
      submitLabel="Remove screen"
      isDangerous
      onSubmit={() => api('DELETE /api/screens/:screenId', { screenId }).catch(ignoreMissing)}
      onClose={props.onClose}
    >
      <CutOffWarning screen={props.screen}>
        It has to be paired again to come back. Its plays stay in reports.
      </CutOffWarning>
    </FormDialog>
  );
}

export function RemoveShopDialog({ shop, onClose }: Closable & { shop: Shop }): ReactElement {
  return (
    <FormDialog
      title="Remove this shop?"
      submitLabel="Remove shop"
      isDangerous
      onSubmit={() => api('DELETE /api/shops/:shopId', { shopId: shop.id }).catch(ignoreMissing)}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{shop.name}</strong> will be removed, with its opening hours and its own
        prices.
      </p>
    </FormDialog>
  );
}

/** Says what losing its token does to a screen as it is now. */
function CutOffWarning({ screen, children }: { screen: Screen; children: string }): ReactElement {
  const screens = useScreensPage().survey.page?.shops.flatMap((shop) => shop.screens);
  const current = screens?.find(({ id }) => id === screen.id) ?? screen;
  return (
    <p>
      <strong dir="auto">{screen.name}</strong> {cutOffInWords(current)} {children}
    </p>
  );
}

function cutOffInWords({ online, lastSeenAt }: Screen): string {
  if (online) return 'is online, so it will stop playing.';
  if (lastSeenAt === null) return 'has never connected.';
  return 'is offline, so it cannot be told yet. If it is on, it keeps playing until it reconnects.';
}
