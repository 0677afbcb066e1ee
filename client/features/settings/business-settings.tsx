import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { BusinessLanguageRow } from '#client/common/language/pickers.tsx';
import { useSelling } from '#client/data/selling.ts';
import { useSession, useUser } from '#client/data/session/session.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { TimeZoneField, zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { displayPath, PHONE_ORDERS_PATH } from '#shared/protocol/pages.ts';
import { SellingRow } from './selling-row.tsx';

export function BusinessSettings(): ReactElement {
  const { timeZone } = useUser();
  const isSelling = useSelling();
  const [dialog, open] = useDialog();
  return (
    <>
      <ListCard title={t('Your business')}>
        <ListRow name={t('Business name')} detail={t('Shown on your screens and in invitations.')}>
          <Button onClick={() => open(NameDialog, {})}>{t('Change name')}</Button>
        </ListRow>
        <ListRow
          name={t('Time zone')}
          detail={t('Schedules follow the clock in {zone}.', { zone: zoneLabel(timeZone) })}
        >
          <Button onClick={() => open(TimeZoneDialog, {})}>{t('Change time zone')}</Button>
        </ListRow>
        <BusinessLanguageRow />
        <SellingRow />
        {isSelling && (
          <ListRow
            name={t('Phone orders')}
            detail={t('Customers order from their own phones, for now or for later.')}
          >
            <LinkButton to={PHONE_ORDERS_PATH}>{t('Set up phone orders')}</LinkButton>
          </ListRow>
        )}
      </ListCard>
      {dialog}
    </>
  );
}

function NameDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { businessName, businessKey } = useUser();
  return (
    <FormDialog
      title={t('Change business name')}
      submitLabel={t('Save')}
      onSubmit={(read) =>
        send('PATCH /api/business', { body: { businessName: read('businessName') } })
      }
      onClose={onClose}
    >
      <TextField
        label={t('Business name')}
        name="businessName"
        defaultValue={businessName}
        hint={t('Your display stays at {path}, so your TVs play on.', {
          path: displayPath(businessKey),
        })}
        autoComplete="organization"
        dir="auto"
        data-autofocus
        required
      />
    </FormDialog>
  );
}

function TimeZoneDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { timeZone } = useUser();
  return (
    <FormDialog
      title={t('Change time zone')}
      submitLabel={t('Save')}
      onSubmit={(read) => send('PATCH /api/business', { body: { timeZone: read('timeZone') } })}
      onClose={onClose}
    >
      <TimeZoneField
        current={timeZone}
        hint={t('Times stay as you typed them: 09:00 will mean 09:00 in the new zone.')}
      />
    </FormDialog>
  );
}
