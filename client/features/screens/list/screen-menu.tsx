import { Link, ListVideo, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { MoreActions } from '#client/ui/buttons/menu.tsx';
import { playsFeed } from '#shared/screens/delivery.ts';
import type { Screen } from '#shared/screens/screen.ts';
import type { Begin, Target } from '../task.ts';
import { useCommands } from './use-commands.ts';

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
