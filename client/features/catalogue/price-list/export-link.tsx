import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { EXPORT_PATH } from './requests.ts';

export function ExportLink(): ReactElement {
  return (
    <LinkButton icon={Download} to={EXPORT_PATH} reloadDocument download>
      Export CSV
    </LinkButton>
  );
}
