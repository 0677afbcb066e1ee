import { PanelsTopLeft } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useState, type ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { presetsFor } from '#shared/layouts/presets.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { useWorkspace } from '../layouts-workspace.tsx';
import { arranged, type Draft } from './draft.ts';
import { Editor } from './editor.tsx';

function newDraft(asked: URLSearchParams, feedId?: string): Draft {
  const orientation = asked.get('orientation') === 'portrait' ? 'portrait' : 'landscape';
  const presets = presetsFor(orientation);
  const preset = presets.find(({ id }) => id === asked.get('preset')) ?? presets[0];
  const zones = preset ? arranged(preset, [{ id: nanoid(), feedId }]) : [];
  return { name: '', orientation, zones, strip: null };
}

export function EditorPage(): ReactElement {
  const { layoutId } = useParams();
  const [asked] = useSearchParams();
  const { layouts, feeds } = useWorkspace();
  // The editor follows the layout from here on, also as a new one gets its address.
  const [start] = useState(() =>
    layoutId === 'new' ? newDraft(asked, feeds[0]?.id) : layouts.find(({ id }) => id === layoutId),
  );
  if (start) return <Editor start={start} />;

  return (
    <EmptyState
      icon={PanelsTopLeft}
      heading="h1"
      title={t('Layout not found')}
      action={<LinkButton to={LAYOUTS_PATH}>{t('All layouts')}</LinkButton>}
    >
      {t(refusalMessage('layout-not-found'))}
    </EmptyState>
  );
}
