import { useEffect, type ReactElement } from 'react';
import { useSession, useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { Switch } from '#client/ui/fields/switch.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListRow } from '#client/ui/layout/list-card.tsx';
import { useToast } from '#client/ui/status/toast.tsx';

export function SellingRow(): ReactElement {
  const { send } = useSession();
  const { isSelling, hasProducts } = useUser();
  const { error, run } = useAction();
  const toast = useToast();
  useEffect(() => (error ? toast({ tone: 'error', text: error }) : undefined), [error, toast]);

  return (
    <ListRow
      name={t('Selling')}
      detail={t(
        hasProducts
          ? 'Stays on while your catalogue has products.'
          : 'Adds a catalogue, menu boards, kiosks, the counter and sales.',
      )}
    >
      <Switch
        label={t('Selling')}
        isOn={isSelling || hasProducts}
        disabled={hasProducts}
        onChange={(isOn) => run(() => send('PATCH /api/business', { body: { isSelling: isOn } }))}
      />
    </ListRow>
  );
}
