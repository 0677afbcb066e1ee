import { Tv } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useMay } from '#client/data/session/session.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { assignPath, LayoutUses } from '../layout-uses.tsx';
import styles from './editor.module.css';
import type { LayoutDraft } from './use-draft.ts';

interface SaveBarProps extends LayoutDraft {
  saving: { busy: boolean; error?: string; failure?: unknown };
  onSave: () => void;
}

/** The next step: to settle a clash, to save, or to put what is saved on screens. */
export function SaveBar(props: SaveBarProps): ReactElement {
  const { stored, isGone, isChanged, isClashing, discard, overrule, saving, onSave } = props;
  const mayAssign = useMay('manage-screens');
  const isSaved = stored !== undefined && !isChanged;

  // A save whose reply was lost turns up by itself, and a clash is asked about. Neither is news later.
  const [settled, setSettled] = useState<unknown>();
  if ((isSaved || isClashing) && settled !== saving.failure) setSettled(saving.failure);
  const error = settled === saving.failure ? undefined : saving.error;

  // Each of these buttons goes once it has done its work, and would take the keyboard's place along.
  const bar = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false);
  useEffect(() => {
    if (wasPressed.current && document.activeElement === document.body)
      bar.current?.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [isSaved, isClashing]);
  const frame = {
    ref: bar,
    className: styles.saving,
    tabIndex: -1,
    onClickCapture: () => void (wasPressed.current = true),
  };

  if (isClashing) {
    return (
      <div key="clash" {...frame}>
        <Message tone="warning">
          {t('Someone else has just saved this layout. Saving yours would undo their change.')}
        </Message>
        {/* These come up by themselves, where a finger may be on its way to Save. */}
        <div ref={pausePresses} className={styles.buttons}>
          <Button onClick={discard}>{t('Take their version')}</Button>
          <Button onClick={overrule}>{t('Keep mine')}</Button>
        </div>
      </div>
    );
  }

  return (
    <div {...frame}>
      {isGone && (
        <Message tone="warning">
          {t('Someone has removed this layout. Saving adds it again.')}
        </Message>
      )}
      {error && <Message tone="error">{error}</Message>}
      <output className="note">
        {isSaved && <strong>{t('Saved.')} </strong>}
        {stored && <LayoutUses layoutId={stored.id} />}{' '}
        {isSaved && !mayAssign && t('An owner or a manager can put it on screens.')}
      </output>
      <div className={styles.buttons}>
        {isSaved ? (
          mayAssign && (
            <LinkButton variant="primary" icon={Tv} to={assignPath(stored.id)}>
              {t('Put on screens')}
            </LinkButton>
          )
        ) : (
          <Button variant="primary" busy={saving.busy} onClick={onSave}>
            {t('Save layout')}
          </Button>
        )}
        {stored && isChanged && <Button onClick={discard}>{t('Discard')}</Button>}
      </div>
    </div>
  );
}
