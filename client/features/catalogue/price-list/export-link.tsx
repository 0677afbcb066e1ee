import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { urlOf } from '#client/data/http.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';

export function ExportLink(): ReactElement {
  return (
    <LinkButton icon={Download} to={urlOf('GET /api/products.csv')} reloadDocument download>
      Export CSV
    </LinkButton>
  );
}
