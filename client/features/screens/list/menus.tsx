import { Link, ListVideo, Pencil, Plus, RotateCw, ScanEye, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { countInWords } from '#client/data/fleet/fleet-words.ts';
import { api, explain } from '#client/data/http.ts';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { Command, Screen } from '#shared/screens/screen.ts';
import type { SurveyedShop } from '#shared/screens/survey.ts';
import {
  ChangeFeedDialog,
  RemoveScreenDialog,
  RemoveShopDialog,
  RenewLinkDialog,
  type Target,
} from '../dialogs/action-dialogs.tsx';
import { AddScreenDialog } from '../dialogs/add-screen-dialog.tsx';
import { EditScreenDialog } from '../dialogs/edit-screen-dialog.tsx';
import { ShopDialog } from '../dialogs/shop-dialog.tsx';
import { useScreensPage } from '../page-context.ts';

export function ScreenMenu({ screen }: { screen: Screen }): ReactElement {
  const { survey, open } = useScreensPage();
  const target: Target = {
    name: screen.name,
    feedId: screen.feedId,
    act: (body) => api('POST /api/screens/:screenId/actions', { screenId: screen.id, body }),
  };
  const commands = useCommands(target);

  const actions = [
    screen.online && commands,
    survey.feeds.length > 1 &&
      playsFeed(screen) && {
        label: 'Change feed',
        icon: ListVideo,
        run: () => open(ChangeFeedDialog, target),
      },
    { label: 'Edit', icon: Pencil, run: () => open(EditScreenDialog, { screen }) },
    { label: 'New secret link', icon: Link, run: () => open(RenewLinkDialog, { screen }) },
    { label: 'Remove', icon: Trash2, run: () => open(RemoveScreenDialog, { screen }) },
  ].flatMap((action) => action || []);

  return <MoreActions label={`Actions for ${screen.name}`} actions={actions} />;
}

export function ShopMenu({ shop }: { shop: SurveyedShop }): ReactElement {
  const { survey, open } = useScreensPage();
  const target: Target = {
    act: (body) => api('POST /api/shops/:shopId/actions', { shopId: shop.id, body }),
    name: `every screen at ${shop.name}`,
    feedId: shop.feedId,
  };
  const reached = `${countInWords(shop.tally.online, 'online screen')} at ${shop.name}`;
  const commands = useCommands({ ...target, name: reached }, ' all');

  const actions = [
    shop.tally.online > 0 && commands,
    shop.tally.total > 0 &&
      survey.feeds.length > 1 && {
        label: 'Change feed for all',
        icon: ListVideo,
        run: () => open(ChangeFeedDialog, target),
      },
    {
      label: 'Pair a screen here',
      icon: Plus,
      run: () => open(AddScreenDialog, { shopId: shop.id }),
    },
    { label: 'Edit shop and hours', icon: Pencil, run: () => open(ShopDialog, { shop }) },
    shop.id !== survey.shops[0]?.id && {
      label: 'Remove shop',
      icon: Trash2,
      run: () => open(RemoveShopDialog, { shop }),
    },
  ].flatMap((action) => action || []);

  return <MoreActions label={`Actions for the shop ${shop.name}`} actions={actions} />;
}

/** Identify and reload, which lose nothing and so ask no question. */
function useCommands({ act, name }: Target, labelSuffix = ''): Action[] {
  const toast = useToast();
  const send = (kind: Command['kind'], text: string): void => {
    act({ kind }).then(
      () => toast({ text }),
      (error: unknown) => toast({ tone: 'error', text: explain(error) }),
    );
  };
  return [
    {
      label: `Identify${labelSuffix}`,
      icon: ScanEye,
      run: () => send('identify', `Identify sent to ${name}`),
    },
    {
      label: `Reload${labelSuffix}`,
      icon: RotateCw,
      run: () => send('reload', `Reload sent to ${name}`),
    },
  ];
}
