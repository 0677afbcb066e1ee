import { useState } from 'react';
import { shapeOf, type WallShape } from '#shared/walls/geometry.ts';
import { MAX_PATTERN_SCREENS } from '#shared/walls/limits.ts';
import type { Arrangement, NewPattern, WallChanges } from '#shared/walls/wall.ts';
import type { WallScreen, WallSettings } from '#shared/walls/wall.ts';
import { commonAspect, inheritedFrom, type Draft } from './draft.ts';
import { readMeasures, type Measure, type Reading } from './measures.ts';

/** With the rotation that it has in the draft, and the number that it shows. */
export interface Candidate extends WallScreen {
  number: number;
}

export interface WallDraft {
  draft: Draft;
  edit: (changes: Partial<Draft>) => void;
  isEdited: boolean;
  measures: Record<Measure, Reading>;
  candidates: Candidate[];
  /** Row by row, with nothing at an empty place. */
  panels: (Candidate | undefined)[];
  shape: WallShape;
  pattern?: NewPattern;
  settings: WallSettings;
  /** Only what was edited, so that a page left open does not undo a colleague's change. */
  changes: WallChanges;
}

/** Edits on top of `base`, which may change meanwhile. `displays` are the shop's. */
export function useWallDraft(base: Draft, displays: WallScreen[], wallId?: string): WallDraft {
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const { screenIds: hung } = edits.places ?? base.places;
  const inherited = wallId ? {} : inheritedFrom(displays.filter(({ id }) => hung.includes(id)));
  const draft = { ...base, ...inherited, ...edits };
  const { columns, rows, screenIds: wanted } = draft.places;

  // A wall that is right counts 1, 2, 3. Each TV then keeps its number while the page is open.
  const [firstOrder] = useState(() => base.places.screenIds.filter((id) => id !== null));
  const rankOf = ({ id }: WallScreen): number =>
    firstOrder.includes(id) ? firstOrder.indexOf(id) : firstOrder.length;
  const candidates = displays
    // One that another wall has just taken stays, so that saving can say so.
    .filter(({ id, wallId: on }) => on === null || on === wallId || wanted.includes(id))
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .slice(0, MAX_PATTERN_SCREENS)
    .map((screen, index) => ({
      ...screen,
      rotation: draft.turns[screen.id] ?? screen.rotation,
      number: index + 1,
    }));
  const panels = wanted.map((id) => candidates.find((screen) => screen.id === id));
  const screenIds = panels.map((panel) => panel?.id ?? null);

  const measures = readMeasures(draft);
  const hanging = { columns, rows, screenIds, rotations: panels.map((one) => one?.rotation ?? 0) };
  const arrangement: Arrangement = {
    ...hanging,
    inches: measures.inches.value,
    columnGapMm: measures.columnGapMm.value,
    rowGapMm: measures.rowGapMm.value,
  };
  const { name, feedId, layoutId, isDarkWhenClosed } = draft;
  const soundScreenId = screenIds.find((id) => id === draft.soundScreenId) ?? null;
  const settings = { ...arrangement, name, feedId, layoutId, soundScreenId, isDarkWhenClosed };
  const edited = Object.entries(settings).filter(([key]) =>
    key in hanging ? edits.places || edits.turns : key in edits,
  );

  // The shop's other screens go back to their content once every place is filled.
  const hasGap = screenIds.includes(null);
  const numbered = candidates.map(({ id }) => (hasGap || screenIds.includes(id) ? id : null));

  return {
    draft,
    edit: (changes) => setEdits((before) => ({ ...before, ...changes })),
    isEdited: edited.length > 0,
    measures,
    candidates,
    panels,
    shape: shapeOf(arrangement, commonAspect(panels)),
    pattern: numbered.length > 0 ? { screenIds: numbered, trial: arrangement } : undefined,
    settings,
    changes: Object.fromEntries(edited),
  };
}
