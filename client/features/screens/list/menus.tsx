import { Columns2, Grid2x2, Link, ListVideo, Moon, Pencil, Plus } from 'lucide-react';
import { RotateCw, ScanEye, Smartphone, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { mayOpen } from '#client/common/navigation/sections.ts';
import { api, explain } from '#client/data/http.ts';
import { useSelling } from '#client/data/selling.ts';
import { useIsLimited, useUser } from '#client/data/session/session.ts';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { LAYOUTS_PATH, phoneSetupPath } from '#shared/protocol/pages.ts';
import type { Command, Screen } from '#shared/screens/screen.ts';
import type { SurveyedShop } from '#shared/screens/survey.ts';
import {
  RemoveScreenDialog,
  RemoveShopDialog,
  RenewLinkDialog,
} from '../dialogs/action-dialogs.tsx';
import { AddScreenDialog } from '../dialogs/add-screen-dialog.tsx';
import { EditScreenDialog } from '../dialogs/edit-screen-dialog.tsx';
import { ShopDialog } from '../dialogs/shop-dialog.tsx';
import { ScreenShowsDialog, ShopDarkDialog, ShopShowsDialog } from '../dialogs/shows-dialogs.tsx';
import { useScreensPage } from '../page-context.ts';
import { useLayouts } from '../use-layouts.ts';
import { pathOfWall } from '../wall-link.tsx';

type Send = (command: Pick<Command, 'kind'>) => Promise<unknown>;

export function ScreenMenu({ screen }: { screen: Screen }): ReactElement {
  const { survey, open } = useScreensPage();
  const { name, role, wall } = screen;
  const hasLayouts = useLayouts().length > 0 && role !== 'kiosk';
  const hasFeeds = survey.playable.length > 1 && role !== 'pickup';
  const navigate = useNavigate();
  const mayLayOut = mayOpen(useUser(), LAYOUTS_PATH);
  const send: Send = (body) =>
    api('POST /api/screens/:screenId/actions', { screenId: screen.id, body });
  const commands = useCommands(send, {
    identify: { label: t('Identify'), sent: t('Identify sent to {name}', { name }) },
    reload: { label: t('Reload'), sent: t('Reload sent to {name}', { name }) },
  });

  const actions = [
    screen.online && commands,
    wall && {
      label: t('Open its wall'),
      icon: Grid2x2,
      run: () => void navigate(pathOfWall(wall)),
    },
    !wall &&
      (hasFeeds || hasLayouts) && {
        label: t(hasLayouts ? 'Change feed or layout' : 'Change feed'),
        icon: ListVideo,
        run: () => open(ScreenShowsDialog, { screen }),
      },
    role === 'pickup' &&
      !screen.layoutId &&
      mayLayOut && {
        label: t('Share with a feed'),
        icon: Columns2,
        run: () => void navigate(`${LAYOUTS_PATH}/new?preset=pickup`),
      },
    { label: t('Edit'), icon: Pencil, run: () => open(EditScreenDialog, { screen }) },
    { label: t('New secret link'), icon: Link, run: () => open(RenewLinkDialog, { screen }) },
    { label: t('Remove'), icon: Trash2, run: () => open(RemoveScreenDialog, { screen }) },
  ].flatMap((action) => action || []);

  return <MoreActions label={t('Actions for {name}', { name })} actions={actions} />;
}

export function ShopMenu({ shop }: { shop: SurveyedShop }): ReactElement {
  const { survey, open } = useScreensPage();
  const isLimited = useIsLimited();
  const isSelling = useSelling();
  const navigate = useNavigate();
  const reached = { count: shop.tally.online, shop: shop.name };
  const hasLayouts = useLayouts().length > 0;
  const send: Send = (body) => api('POST /api/shops/:shopId/actions', { shopId: shop.id, body });
  const commands = useCommands(send, {
    identify: {
      label: t('Identify all'),
      sent: t(
        'Identify sent to {count, plural, one {# online screen} other {# online screens}} at {shop}',
        reached,
      ),
    },
    reload: {
      label: t('Reload all'),
      sent: t(
        'Reload sent to {count, plural, one {# online screen} other {# online screens}} at {shop}',
        reached,
      ),
    },
  });

  const actions = [
    shop.tally.online > 0 && commands,
    shop.tally.total > 0 &&
      (survey.playable.length > 1 || hasLayouts) && {
        label: t(hasLayouts ? 'Feed or layout for all' : 'Change feed for all'),
        icon: ListVideo,
        run: () => open(ShopShowsDialog, { shop }),
      },
    shop.tally.total > 0 && {
      label: t('Go dark when closed'),
      icon: Moon,
      run: () => open(ShopDarkDialog, { shop }),
    },
    {
      label: t('Pair a screen here'),
      icon: Plus,
      run: () => open(AddScreenDialog, { shopId: shop.id }),
    },
    !isLimited && {
      label: t('Edit shop and hours'),
      icon: Pencil,
      run: () => open(ShopDialog, { shop }),
    },
    (isSelling || shop.phoneOrders) && {
      label: t('Phone orders'),
      icon: Smartphone,
      run: () => void navigate(phoneSetupPath(shop.id)),
    },
    shop.id !== survey.shops[0]?.id && {
      label: t('Remove shop'),
      icon: Trash2,
      run: () => open(RemoveShopDialog, { shop }),
    },
  ].flatMap((action) => action || []);

  return (
    <MoreActions label={t('Actions for the shop {name}', { name: shop.name })} actions={actions} />
  );
}

/** Identify and reload, which lose nothing and so ask no question. */
function useCommands(
  act: Send,
  words: Record<Command['kind'], { label: string; sent: string }>,
): Action[] {
  const toast = useToast();
  const send = (kind: Command['kind']): void => {
    act({ kind }).then(
      () => toast({ text: words[kind].sent }),
      (error: unknown) => toast({ tone: 'error', text: explain(error) }),
    );
  };
  return [
    { label: words.identify.label, icon: ScanEye, run: () => send('identify') },
    { label: words.reload.label, icon: RotateCw, run: () => send('reload') },
  ];
}
