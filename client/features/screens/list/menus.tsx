import { Link, ListVideo, Pencil, Plus, RotateCw, ScanEye, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import { countInWords } from '#client/data/fleet/fleet-words.ts';
import { api, explain } from '#client/data/http.ts';
import { MoreActions, type Action } from '#client/ui/buttons/menu.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { Command, Screen } from '#shared/screens/screen.ts';
import type { SurveyedShop } from '#shared/screens/survey.ts';
import type { Begin, Target } from '../task.ts';

interface ScreenMenuProps {
  screen: Screen;
  hasOtherFeeds: boolean;
  begin: Begin;
}

export function ScreenMenu({ screen, hasOtherFeeds, begin }: ScreenMenuProps): ReactElement {
  const target: Target = {
    name: screen.name,
    feedId: screen.feedId,
    act: (body) => api('POST /api/screens/:screenId/actions', { screenId: screen.id, body }),
  };
  const commands = useCommands(target);

  const actions = [
    screen.online && commands,
    hasOtherFeeds &&
      playsFeed(screen) && {
        label: 'Change feed',
        icon: ListVideo,
        run: () => begin({ kind: 'change-feed', target }),
      },
    { label: 'Edit', icon: Pencil, run: () => begin({ kind: 'edit-screen', screen }) },
    { label: 'New secret link', icon: Link, run: () => begin({ kind: 'renew-link', screen }) },
    { label: 'Remove', icon: Trash2, run: () => begin({ kind: 'remove-screen', screen }) },
  ].flatMap((action) => action || []);

  return <MoreActions label={`Actions for ${screen.name}`} actions={actions} />;
}

interface ShopMenuProps {
  shop: SurveyedShop;
  survey: LiveSurvey;
  begin: Begin;
}

export function ShopMenu({ shop, survey, begin }: ShopMenuProps): ReactElement {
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
        run: () => begin({ kind: 'change-feed', target }),
      },
    {
      label: 'Pair a screen here',
      icon: Plus,
      run: () => begin({ kind: 'add-screen', shopId: shop.id }),
    },
    { label: 'Edit shop and hours', icon: Pencil, run: () => begin({ kind: 'edit-shop', shop }) },
    shop.id !== survey.shops[0]?.id && {
      label: 'Remove shop',
      icon: Trash2,
      run: () => begin({ kind: 'remove-shop', shop }),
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
