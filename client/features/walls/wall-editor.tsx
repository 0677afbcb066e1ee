import { Hash, Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api, forgetRequestsInDoubt, ignoreMissing } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button, LinkButton } from '#client/ui/buttons/button.tsx';
import { Switch } from '#client/ui/fields/switch.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { WALLS_PATH } from '#shared/protocol/pages.ts';
import type { Survey } from '#shared/screens/survey.ts';
import { PATTERN_MINUTES } from '#shared/walls/limits.ts';
import { newWallSchema, type WallScreen } from '#shared/walls/wall.ts';
import { BezelFields } from './bezel-fields.tsx';
import { ContentFields } from './content-fields.tsx';
import type { Draft } from './draft.ts';
import { GridFields } from './grid-fields.tsx';
import { Placer } from './placer.tsx';
import { usePattern } from './use-pattern.ts';
import { useWallDraft } from './use-wall-draft.ts';
import styles from './walls.module.css';

const UNFILLED = msg('Choose a screen for every place on the wall.');

interface WallEditorProps {
  /** Absent for a wall that is being set up. */
  wallId?: string;
  shopId: string;
  base: Draft;
  displays: WallScreen[];
  feeds: Survey['playable'];
}

/** Until it is saved, nothing but the test pattern reaches the TVs. */
export function WallEditor({
  wallId,
  shopId,
  base,
  displays,
  feeds,
}: WallEditorProps): ReactElement {
  const wall = useWallDraft(base, displays, wallId);
  const { draft, edit, settings } = wall;
  const [hasPattern, setHasPattern] = useState(!wallId);
  const [isRemoving, setRemoving] = useState(false);
  const [isDone, setDone] = useState(false);
  const pattern = usePattern(hasPattern ? wall.pattern : undefined, displays, () =>
    setHasPattern(false),
  );
  const { busy, error, run } = useAction();
  const navigate = useNavigate();
  const leave = useEffectEvent(() => void navigate(WALLS_PATH, { replace: !wallId }));
  useLeaveGuard(wall.isEdited && !isDone);
  useEffect(() => (isDone ? leave() : undefined), [isDone]);
  useEffect(() => forgetRequestsInDoubt, []);

  async function save(): Promise<void> {
    if (!wallId && settings.screenIds.includes(null)) throw new Refusal('invalid-input', UNFILLED);
    const fault = Object.values(wall.measures).find((measure) => measure.fault)?.fault;
    if (fault) throw new Refusal('invalid-input', fault);
    if (wallId) await api('PATCH /api/walls/:wallId', { wallId, body: wall.changes });
    else await api('POST /api/walls', { body: parse(newWallSchema, settings) });
    setDone(true);
  }

  return (
    <div className={styles.editor}>
      <div className={styles.column}>
        <Card>
          <div className={styles.switchRow}>
            <div>
              <h2>{t('Test pattern')}</h2>
              <p className="hint">
                {t(
                  'Numbers and lines on the TVs, which follow your changes. It ends {minutes, number} minutes after the last one.',
                  { minutes: PATTERN_MINUTES },
                )}
              </p>
            </div>
            <Switch label={t('Test pattern')} isOn={hasPattern} onChange={setHasPattern} />
          </div>
          {pattern.error && <Message tone="error">{pattern.error}</Message>}
          {pattern.isDisplaced && (
            <>
              <Message tone="warning">
                {t('Someone else has changed or ended the test pattern on these TVs.')}
              </Message>
              <Button icon={Hash} onClick={pattern.showAgain}>
                {t('Show my numbers')}
              </Button>
            </>
          )}
          <Placer wall={wall} />
          <GridFields places={draft.places} onChange={(places) => edit({ places })} />
        </Card>
      </div>
      <div className={styles.column}>
        <Card>
          <h2>{t('Bezels')}</h2>
          <BezelFields wall={wall} />
        </Card>
        <Card>
          <h2>{t('What it plays')}</h2>
          <ContentFields wall={wall} shopId={shopId} feeds={feeds} />
        </Card>
      </div>
      <form
        noValidate
        className={styles.finish}
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <TextField
          label={t('Wall name')}
          autoComplete="off"
          value={draft.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        {error && <Message tone="error">{error}</Message>}
        <div className={styles.buttons}>
          <Button type="submit" variant="primary" busy={busy}>
            {t('Save the wall')}
          </Button>
          <LinkButton to={WALLS_PATH}>{t('Cancel')}</LinkButton>
          {wallId && (
            <Button variant="quiet" icon={Trash2} onClick={() => setRemoving(true)}>
              {t('Remove the wall')}
            </Button>
          )}
        </div>
      </form>
      {wallId && isRemoving && (
        <RemoveDialog
          wallId={wallId}
          name={base.name}
          onRemoved={() => setDone(true)}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}

interface RemoveDialogProps extends Closable {
  wallId: string;
  name: string;
  onRemoved: () => void;
}

function RemoveDialog({ wallId, name, onRemoved, onClose }: RemoveDialogProps): ReactElement {
  return (
    <FormDialog
      title={t('Remove the wall “{name}”?', { name })}
      submitLabel={t('Remove')}
      isDangerous
      onClose={onClose}
      onSubmit={() =>
        api('DELETE /api/walls/:wallId', { wallId }).catch(ignoreMissing).then(onRemoved)
      }
    >
      <p>{t('Its screens stay paired, and each shows the whole picture again.')}</p>
    </FormDialog>
  );
}
