import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import type { Catalogue } from '#shared/shop/catalogue.ts';
import { ImportDialog } from './import-dialog.tsx';

export function ImportButton({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Upload} onClick={() => setOpen(true)}>
        Import price list
      </Button>
      {isOpen && <ImportDialog currency={catalogue.currency} onClose={() => setOpen(false)} />}
    </>
  );
}
