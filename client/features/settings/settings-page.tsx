import type { ReactElement } from 'react';
import { SECTION_LABELS } from '#client/common/navigation/labels.ts';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { sectionsFor, type SectionId } from '#client/common/navigation/sections.ts';
import { useMay, useUser } from '#client/data/session/session.ts';
import { t } from '#client/ui/language/t.ts';
import { LinkCard } from '#client/ui/layout/link-card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { msg, type Message } from '#shared/core/message.ts';
import { AccountSettings } from './account-settings.tsx';
import { ApiTokens } from './api-tokens.tsx';
import { BusinessSettings } from './business-settings.tsx';
import { DeleteBusiness } from './delete-business.tsx';
import { DownloadBusiness } from './download-business.tsx';
import styles from './settings-page.module.css';
import { TaxSettings } from './tax-settings.tsx';

const PAGE_SUMMARIES: Partial<Record<SectionId, Message>> = {
  brand: msg('Your logo, colours and typeface.'),
  staff: msg('Who may sign in, and do what.'),
  history: msg('Who changed what, and when.'),
};

export function SettingsPage(): ReactElement {
  const user = useUser();
  const mayManageBusiness = useMay('manage-business');
  const mayManageTokens = useMay('manage-api-tokens');
  const cards = sectionsFor(user).flatMap(({ id, path }) => {
    const [{ name, icon }, summary] = [SECTION_LABELS[id], PAGE_SUMMARIES[id]];
    if (!summary) return [];
    return (
      <LinkCard key={id} icon={icon} title={t(name)} to={path}>
        {t(summary)}
      </LinkCard>
    );
  });

  return (
    <OwnerPage title={t('Settings')}>
      <PageHeading eyebrow={user.businessName} title={t('Settings')} />
      {cards.length > 0 && <div className={styles.pages}>{cards}</div>}
      {mayManageBusiness && <BusinessSettings />}
      {mayManageBusiness && (user.isSelling || user.hasProducts) && <TaxSettings />}
      <AccountSettings />
      {mayManageTokens && <ApiTokens />}
      {mayManageBusiness && <DownloadBusiness />}
      {mayManageBusiness && <DeleteBusiness />}
    </OwnerPage>
  );
}
