import { useMemo, type ReactElement } from 'react';
import { Strip } from '#client/stage/strip/strip.tsx';
import { readMessages } from '#shared/messages/shown.ts';
import type { Setup } from '../paired/read-setup.ts';
import type { View } from '../session.ts';

interface LiveStripProps {
  view: View;
  setup?: Setup;
  onHeight: (percent: number) => void;
}

/** The strip, from what this screen has been sent or has stored. */
export function LiveStrip({ view, setup, onHeight }: LiveStripProps): ReactElement {
  const messages = useMemo(() => readMessages(view.messages), [view.messages]);
  const kept = view.layout?.strip;
  return (
    <Strip
      kept={kept}
      messages={messages}
      headlines={kept?.sourceId ? view.copies?.[kept.sourceId]?.entries : undefined}
      clock={view.clock}
      timeZone={setup?.hours?.timeZone ?? 'UTC'}
      onHeight={onHeight}
    />
  );
}
