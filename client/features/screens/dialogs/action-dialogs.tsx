import type { ReactElement, ReactNode } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import type { Screen } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useScreensPage } from '../page-context.ts';

const b = (name: ReactNode): ReactElement => <strong dir="auto">{name}</strong>;

export function LinkDialog(props: Closable & { name: string; link: string }): ReactElement {
  return (
    <SecretDialog title={t('Secret link')} snippets={{ Link: props.link }} onClose={props.onClose}>
      {rich(
        'Open this on <b>{name}</b>. It is shown only this once. Anyone who has it can act as this screen.',
        { name: props.name, b },
      )}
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
      title={t('New secret link')}
      submitLabel={t('Create link')}
      isDangerous
      onSubmit={renew}
      onClose={onClose}
    >
      <CutOffWarning screen={screen}>
        {t('It will need the new link, and any earlier one stops working.')}
      </CutOffWarning>
    </FormDialog>
  );
}

export function RemoveScreenDialog(props: Closable & { screen: Screen }): ReactElement {
  const screenId = props.screen.id;
  return (
    <FormDialog
      title={t('Remove this screen?')}
      submitLabel={t('Remove screen')}
      isDangerous
      onSubmit={() => api('DELETE /api/screens/:screenId', { screenId }).catch(ignoreMissing)}
      onClose={props.onClose}
    >
      <CutOffWarning screen={props.screen}>
        {t('It has to be paired again to come back. Its plays stay in reports.')}
      </CutOffWarning>
    </FormDialog>
  );
}

export function RemoveShopDialog({ shop, onClose }: Closable & { shop: Shop }): ReactElement {
  return (
    <FormDialog
      title={t('Remove this shop?')}
      submitLabel={t('Remove shop')}
      isDangerous
      onSubmit={() => api('DELETE /api/shops/:shopId', { shopId: shop.id }).catch(ignoreMissing)}
      onClose={onClose}
    >
      <p>
        {rich('<b>{name}</b> will be removed, with its opening hours and its own prices.', {
          name: shop.name,
          b,
        })}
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
      {cutOffInWords(current)} {children}
    </p>
  );
}

function cutOffInWords({ name, online, lastSeenAt }: Screen): ReactElement {
  if (online) return rich('<b>{name}</b> is online, so it will stop playing.', { name, b });
  if (lastSeenAt === null) return rich('<b>{name}</b> has never connected.', { name, b });
  return rich(
    '<b>{name}</b> is offline, so it cannot be told yet. If it is on, it keeps playing until it reconnects.',
    { name, b },
  );
}
