import { MonitorPlay } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { CONTENT_MESSAGES } from '#shared/content/messages.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { displayPath } from '#shared/protocol/pages.ts';
import { PreviewWindow } from './preview-window.tsx';

const LABEL = 'Preview Display';

/** Opens the real display page. A feed for paired screens has none, so it plays here. */
export function PreviewButton({ feed }: { feed: EditableFeed }): ReactElement {
  const { businessName, businessKey } = useUser();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    if (businessName) setOpen(true);
    else toast({ tone: 'error', text: CONTENT_MESSAGES.businessNameUnavailable });
  }

  return (
    <>
      {feed.isPublic && businessName ? (
        <LinkButton icon={MonitorPlay} to={displayPath(businessKey)} target="_blank" reloadDocument>
          {LABEL}
        </LinkButton>
      ) : (
        <Button icon={MonitorPlay} onClick={open}>
          {LABEL}
        </Button>
      )}
      {isOpen && <PreviewWindow feed={feed} onClose={() => setOpen(false)} />}
    </>
  );
}
