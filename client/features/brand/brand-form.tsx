import { useMemo, useState, type ReactElement } from 'react';
import { useShopLook } from '#client/common/shop-look.tsx';
import { useUser } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { LookContext } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { ConfirmDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import type { BrandState, LogoColors } from '#shared/brand/brand.ts';
import { deriveLook } from '#shared/brand/derive-look.ts';
import { suggestColors } from '#shared/brand/suggest.ts';
import styles from './brand-form.module.css';
import { ColorFields, hasUnreadColor } from './color-fields.tsx';
import { LogoField } from './logo-field.tsx';
import { OtherThemes } from './other-themes.tsx';
import { Previews } from './previews.tsx';
import { TypefaceField } from './typeface-field.tsx';
import { useBrandDraft } from './use-brand-draft.ts';

export function BrandForm({ live }: { live: BrandState }): ReactElement {
  const { businessName } = useUser();
  const brand = useBrandDraft(live);
  const { draft, isSet, isChanged, change } = brand;
  const [saving, uploading] = [useAction(), useAction()];
  const toast = useToast();
  useLeaveGuard(isChanged || uploading.busy);

  const shopLook = useShopLook();
  const { logo, logoColors, color, accentColor, typeface } = draft;
  const look = useMemo(() => {
    const chosen = { logo, logoColors, color, accentColor, typeface };
    return { ...shopLook, brand: deriveLook(businessName, chosen) };
  }, [shopLook, businessName, logo, logoColors, color, accentColor, typeface]);

  function takeLogo(url?: string, colors?: LogoColors): void {
    change({ logo: url, logoColors: colors });
    if (colors) brand.suggest(suggestColors(colors.inks));
  }

  function submit(read: ReadField): void {
    if (hasUnreadColor(read) || uploading.busy) return;
    saving.run(async () => {
      await brand.save();
      toast({ text: t('Your brand is saved, and on its way to your screens.') });
    });
  }

  return (
    <LookContext value={look}>
      <div className={styles.page}>
        <Previews />
        <div className={styles.choices}>
          <Form onSubmit={submit}>
            <Card>
              <LogoField action={uploading} onChange={takeLogo} />
              <ColorFields brand={draft} onChange={change} />
              <TypefaceField value={typeface} onChange={(id) => change({ typeface: id })} />
            </Card>
            <div className={styles.saving} data-pinned={isChanged}>
              {brand.isOvertaken && (
                <Message tone="warning">
                  {t('The brand has just been changed elsewhere. Saving puts your changes on top.')}
                </Message>
              )}
              {saving.error && (isChanged || !isSet) && (
                <Message tone="error">{saving.error}</Message>
              )}
              <div className={styles.buttons}>
                <Button type="submit" variant="primary" busy={saving.busy || uploading.busy}>
                  {t('Save brand')}
                </Button>
                {isChanged && <Button onClick={brand.discard}>{t('Discard')}</Button>}
              </div>
            </div>
          </Form>
          {isSet && <OtherThemes />}
          {isSet && <RemoveBrand remove={brand.remove} />}
        </div>
      </div>
    </LookContext>
  );
}

function RemoveBrand({ remove }: { remove: () => Promise<void> }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  return (
    <>
      {error && <Message tone="error">{error}</Message>}
      <Button variant="quiet" busy={busy} onClick={() => setAsking(true)}>
        {t('Remove brand')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('Remove your brand?')}
          confirmLabel={t('Remove')}
          cancelLabel={t('Cancel')}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            run(remove);
          }}
        >
          {t('Everything that wears it turns a plain grey, with no logo.')}
        </ConfirmDialog>
      )}
    </>
  );
}
