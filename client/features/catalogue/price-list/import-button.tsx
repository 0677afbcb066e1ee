import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import type { Currency } from '#shared/core/money.ts';
import { ImportDialog } from './import-dialog.tsx';

/** `currency` is the one that the page shows, which a new catalogue has not saved yet. */
export function ImportButton({ currency }: { currency: Currency }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Upload} onClick={() => setOpen(true)}>
        Import price list
      </Button>
      {isOpen && <ImportDialog currency={currency} onClose={() => setOpen(false)} />}
    </>
  );
}
