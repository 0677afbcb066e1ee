import type { ReactElement } from 'react';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { BrandForm } from './brand-form.tsx';

export function BrandPage(): ReactElement {
  const { snapshot, connection } = useTopic('brand');
  return (
    <OwnerPage title={t('Brand')}>
      <PageHeading title={t('Brand')} />
      <ConnectionNotice subject="your brand" connection={connection} isLoaded={Boolean(snapshot)} />
      {snapshot && <BrandForm live={snapshot} />}
    </OwnerPage>
  );
}
