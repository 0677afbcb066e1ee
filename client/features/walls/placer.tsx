import { RotateCw, WifiOff, X } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { PatternLines } from '#client/stage/wall/pattern-lines.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { hangingAspect, placed, turned } from './draft.ts';
import { PanelFace } from './panel-face.tsx';
import type { Candidate, WallDraft } from './use-wall-draft.ts';
import { WallPicture } from './wall-picture.tsx';
import styles from './walls.module.css';

/** Says which screen hangs where, and which way up. */
export function Placer({ wall }: { wall: WallDraft }): ReactElement {
  const { draft, edit, candidates, panels, shape } = wall;
  const [wanted, select] = useState(() => Math.max(panels.indexOf(undefined), 0));
  const selected = Math.min(wanted, panels.length - 1);
  const panel = panels[selected];
  const hung = panels.filter((each) => each !== undefined);
  const group = useId();
  const placeAt = (index: number): { row: number; column: number } => ({
    row: Math.floor(index / draft.places.columns) + 1,
    column: (index % draft.places.columns) + 1,
  });

  function choose({ id }: Candidate): void {
    const places = placed(draft.places, selected, id);
    edit({ places });
    const next = places.screenIds.indexOf(null);
    if (!panel && next >= 0) select(next);
  }

  function turn(screens: Candidate[]): void {
    const turns = Object.fromEntries(screens.map((screen) => [screen.id, turned(screen)]));
    edit({ turns: { ...draft.turns, ...turns } });
  }

  return (
    <>
      <div role="radiogroup" className={styles.hanging} aria-label={t('Places on the wall')}>
        <WallPicture
          shape={shape}
          drawPanel={(index) => (
            <label className={styles.place}>
              <input
                type="radio"
                name={group}
                aria-label={t('Row {row}, column {column}: {screen}', {
                  ...placeAt(index),
                  screen: nameOf(panels[index]),
                })}
                checked={index === selected}
                onChange={() => select(index)}
              />
              <PanelFace panel={panels[index]} />
            </label>
          )}
        >
          <PatternLines shape={shape} />
        </WallPicture>
      </div>

      <fieldset className={styles.question}>
        <legend className="label" aria-live="polite">
          {t('Which number is on the TV in row {row}, column {column}?', placeAt(selected))}
        </legend>
        <div className={styles.numbers}>
          {candidates.map((screen) => (
            <button
              key={screen.id}
              type="button"
              aria-label={nameOf(screen)}
              aria-pressed={screen === panel}
              data-placed={panels.includes(screen) || undefined}
              onClick={() => choose(screen)}
            >
              <b>
                {screen.number} {!screen.online && <WifiOff />}
              </b>
              <bdi>{screen.name}</bdi>
            </button>
          ))}
        </div>
        <p className="hint">
          {t('To swap two, tap one in the picture and then the other’s number.')}
        </p>
      </fieldset>

      <p className="label">{t('Turn until the arrow on each TV points up.')}</p>
      <div className={styles.tools}>
        <Button icon={RotateCw} disabled={!panel} onClick={() => turn(panel ? [panel] : [])}>
          {t('Turn this one')}
        </Button>
        <Button icon={RotateCw} disabled={hung.length === 0} onClick={() => turn(hung)}>
          {t('Turn all')}
        </Button>
        <Button
          icon={X}
          variant="quiet"
          disabled={!panel}
          onClick={() => edit({ places: placed(draft.places, selected, null) })}
        >
          {t('Take it off')}
        </Button>
      </div>
      <p className="visually-hidden" aria-live="polite">
        {panel &&
          t('Number {number} is turned by {rotation}°.', {
            number: panel.number,
            rotation: panel.rotation,
          })}
      </p>
      <Warnings hung={hung} />
    </>
  );
}

function nameOf(screen?: Candidate): string {
  if (!screen) return t('place|Empty');
  const { number, name } = screen;
  return screen.online
    ? t('Number {number}, {name}', { number, name })
    : t('Number {number}, {name}, offline', { number, name });
}

function Warnings({ hung }: { hung: Candidate[] }): ReactElement {
  const offline = hung.filter(({ online }) => !online).map(({ name }) => name);
  const aspects = hung.filter(({ aspect }) => aspect !== null).map(hangingAspect);
  const isMixed = Math.max(...aspects) / Math.min(...aspects) > 1.01;
  return (
    <>
      {offline.length > 0 && (
        <Message tone="warning">
          {t('Offline: {names}.', {
            names: new Intl.ListFormat(t.locale).format(offline),
          })}
        </Message>
      )}
      {isMixed && (
        <Message tone="warning">
          {t(
            'These screens are not all the same shape, so the picture will not line up. Check that each is turned the right way and in full screen.',
          )}
        </Message>
      )}
    </>
  );
}
