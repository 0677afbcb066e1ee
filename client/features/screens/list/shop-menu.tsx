import { ListVideo, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Survey, SurveyedShop } from '#client/data/fleet/fleet-survey.ts';
import { countInWords } from '#client/data/fleet/fleet-words.ts';
import { api } from '#client/data/http.ts';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import type { Begin, Target } from '../task.ts';
import { useCommands } from './use-commands.ts';

interface ShopMenuProps {
  shop: SurveyedShop;
  survey: Survey;
  begin: Begin;
}

export function ShopMenu({ shop, survey, begin }: ShopMenuProps): ReactElement {
  const [feedId, ...otherFeedIds] = new Set(shop.screens.map((screen) => screen.feedId));
  const target: Target = {
    act: (body) => api('POST /api/shops/:shopId/actions', { shopId: shop.id, body }),
    name: `every screen at ${shop.name}`,
    feedId: otherFeedIds.length === 0 ? feedId : undefined,
  };
  const onlineCount = shop.screens.filter(({ online }) => online).length;
  const reached = `${countInWords(onlineCount, 'online screen')} at ${shop.name}`;
  const commands = useCommands({ ...target, name: reached }, ' all');

  const actions = [
    onlineCount > 0 && commands,
    shop.screens.length > 0 &&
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
    shop !== survey.shops[0] && {
      label: 'Remove shop',
      icon: Trash2,
      run: () => begin({ kind: 'remove-shop', shop }),
    },
  ].flatMap((action) => action || []);

  return <MoreActions label={`Actions for the shop ${shop.name}`} actions={actions} />;
}
