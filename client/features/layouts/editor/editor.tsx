import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { OrientationPicker } from '#client/common/orientation-picker.tsx';
import { useServerClock } from '#client/common/use-server-clock.ts';
import { forgetRequestsInDoubt } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { SampleNumbers } from '#client/stage/numbers/sample-numbers.tsx';
import { Zones } from '#client/stage/zones/zones.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useHasUnsentChanges, useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { dividersOf } from '#shared/layouts/dividers.ts';
import type { Zone } from '#shared/layouts/layout.ts';
import { presetsFor, turned } from '#shared/layouts/presets.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { LayoutScreen } from '../layout-screen.tsx';
import { useWorkspace } from '../layouts-workspace.tsx';
import { Presets } from '../presets.tsx';
import { useZoneFeeds } from '../use-zone-feeds.ts';
import { Dividers } from './dividers.tsx';
import { fits, type Draft } from './draft.ts';
import styles from './editor.module.css';
import { SaveBar } from './save-bar.tsx';
import { StripFields } from './strip-fields.tsx';
import { useArranging } from './use-arranging.ts';
import { useDraft } from './use-draft.ts';
import { VideoNote } from './video-note.tsx';
import { ZoneFields } from './zone-fields.tsx';

const isBlank = ({ feedId, shows }: Zone): boolean => !feedId && !shows;

export function Editor({ start }: { start: Draft }): ReactElement {
  const { layouts, feeds, notice } = useWorkspace();
  const editing = useDraft(start, layouts);
  const { draft, stored, change } = editing;
  const { zones, orientation } = draft;
  const playing = useZoneFeeds(zones);
  const clock = useServerClock();
  const saving = useAction();
  const [hasTried, setTried] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  useLeaveGuard(editing.isChanged);
  useAddressOf(stored?.id);
  useEffect(() => forgetRequestsInDoubt, []);

  const arrange = useArranging(zones);
  const preset = presetsFor(orientation).find((each) => fits(each, zones));
  const suggestedName = preset ? t(preset.name) : t('My layout');
  const focusZone = (place: number): void =>
    fields.current?.querySelectorAll('select')[place]?.focus();

  function save(): void {
    const blank = zones.findIndex(isBlank);
    setTried(blank >= 0);
    if (blank >= 0) focusZone(blank);
    else saving.run(() => editing.save(suggestedName));
  }

  return (
    <>
      <div>
        <Link className={styles.back} to={LAYOUTS_PATH}>
          <ArrowLeft />
          {t('All layouts')}
        </Link>
        <PageHeading title={stored?.name ?? t('New layout')} />
      </div>
      {notice}
      <div className={styles.editor}>
        <div className={styles.view}>
          <section className={styles.preview} aria-label={t('Live preview')} data-for={orientation}>
            <LayoutScreen
              layout={draft}
              controls={
                <Dividers
                  zones={zones}
                  onChange={(moved) => change({ zones: moved })}
                  onPick={focusZone}
                />
              }
            >
              <Zones
                {...{ zones, clock }}
                feeds={playing}
                drawShown={(shows) => <SampleNumbers shows={shows} />}
              />
            </LayoutScreen>
          </section>
          {dividersOf(zones).length > 0 && (
            <p className="note">{t('Drag a divider, or select it and use the arrow keys.')}</p>
          )}
        </div>
        <div className={styles.choices}>
          <Card>
            <TextField
              label={t('Name')}
              autoComplete="off"
              placeholder={stored ? undefined : suggestedName}
              value={draft.name}
              onChange={({ target }) => change({ name: target.value })}
            />
          </Card>
          <Card ref={fields}>
            <h2>{t('Zones')}</h2>
            <ZoneFields
              {...{ zones, feeds, playing, hasTried }}
              onChange={(changed) => change({ zones: changed })}
              onPick={focusZone}
            />
            <VideoNote {...{ zones, feeds, playing }} />
          </Card>
          <Card>
            <h2>{t('Arrangement')}</h2>
            <OrientationPicker
              value={orientation}
              onChange={(chosen) => change({ orientation: chosen, zones: turned(zones) })}
            />
            <Presets
              orientation={orientation}
              isChosen={({ id }) => id === preset?.id}
              onChoose={(chosen) => change({ zones: arrange(chosen) })}
            />
          </Card>
          <Card>
            <h2>{t('Strip')}</h2>
            <StripFields strip={draft.strip} onChange={(strip) => change({ strip })} />
          </Card>
          <SaveBar {...editing} saving={saving} onSave={save} />
        </div>
      </div>
    </>
  );
}

/** Gives a layout that has just been added its own address, for a reload or a bookmark. */
function useAddressOf(id?: string): void {
  const navigate = useNavigate();
  const isElsewhere = useParams().layoutId !== id;
  // Or the guard would ask before it.
  const isGuarded = useHasUnsentChanges();
  useEffect(() => {
    if (id && isElsewhere && !isGuarded) void navigate(`${LAYOUTS_PATH}/${id}`, { replace: true });
  }, [id, isElsewhere, isGuarded, navigate]);
}
