import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, urlOf } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';

/** A button, and what came of pressing it. */
export function useBusinessDownload(label: string): [ReactElement, ReactElement | false] {
  const { busy, error, run } = useAction();
  const [hasBegun, setHasBegun] = useState(false);

  async function begin(): Promise<void> {
    setHasBegun(false);
    // The browser saves the archive as it comes, and tells the page nothing of a refusal.
    await api('GET /api/business/download-check');
    const link = document.createElement('a');
    link.href = urlOf('GET /api/business/download.zip');
    link.download = '';
    link.click();
    setHasBegun(true);
  }

  const button = (
    <Button icon={Download} busy={busy} data-single-press onClick={() => run(begin)}>
      {label}
    </Button>
  );
  if (error)
    return [
      button,
      <Message key="error" tone="error">
        {error}
      </Message>,
    ];
  const hint = t('Look in your browser’s downloads. The copy is whole once the file opens.');
  return [button, hasBegun && <Message tone="success">{hint}</Message>];
}

export function DownloadBusiness(): ReactElement {
  const [button, outcome] = useBusinessDownload(t('Download'));
  const about = t('Your content, uploads, catalogue and orders, as ordinary files in one .zip.');
  return (
    <ListCard
      title={t('Download this business')}
      aside={button}
      footer={outcome || <p className="note">{about}</p>}
    />
  );
}
