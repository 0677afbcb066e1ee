import { Pointer } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Page } from '#client/ui/layout/page.tsx';
import { Console } from '../console/console.tsx';
import { DEMO_PATH } from './paths.ts';
import { THIS_MONTH, THIS_WEEK, TODAY } from './sample-figures.ts';
import { sampleReport } from './sample-report.ts';
import { SAMPLE_CURRENCY, SAMPLE_SHOP_NAME } from './sample-shop.ts';

export function DashboardPage(): ReactElement {
  return (
    <Page
      title="Kiosk dashboard"
      navigation={
        <LinkButton to={DEMO_PATH} variant="quiet" icon={Pointer}>
          Try the kiosk
        </LinkButton>
      }
    >
      <Console
        source={`Sample data · ${SAMPLE_SHOP_NAME}`}
        reports={[sampleReport(TODAY), sampleReport(THIS_WEEK), sampleReport(THIS_MONTH)]}
        currency={SAMPLE_CURRENCY}
      />
    </Page>
  );
}
