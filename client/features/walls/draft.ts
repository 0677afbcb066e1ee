import { ROTATIONS } from '#shared/screens/limits.ts';
import { aspectOf } from '#shared/walls/geometry.ts';
import type { Rotation, Wall, WallScreen } from '#shared/walls/wall.ts';

export type Places = Pick<Wall, 'columns' | 'rows' | 'screenIds'>;

/** The wall in the editor. Its measures are as typed. */
export interface Draft extends Pick<
  Wall,
  'name' | 'feedId' | 'layoutId' | 'soundScreenId' | 'isDarkWhenClosed'
> {
  places: Places;
  /** By screen, and only where it was changed. How a TV hangs goes with it through a swap. */
  turns: Record<string, Rotation>;
  inches: string;
  columnGapMm: string;
  rowGapMm: string;
}

export function draftOf(wall: Wall): Draft {
  const { name, feedId, layoutId, soundScreenId, isDarkWhenClosed, columns, rows, screenIds } =
    wall;
  return {
    name,
    feedId,
    layoutId,
    soundScreenId,
    isDarkWhenClosed,
    places: { columns, rows, screenIds },
    turns: {},
    inches: String(wall.inches),
    columnGapMm: String(wall.columnGapMm),
    rowGapMm: String(wall.rowGapMm),
  };
}

/** A new wall starts out as its screens are, so that saving it takes nothing away unasked. */
export function inheritedFrom(panels: WallScreen[]): Partial<Draft> {
  const [first] = panels;
  if (!first) return {};
  return {
    feedId: first.feedId,
    soundScreenId: panels.find(({ playsSound }) => playsSound)?.id ?? null,
    isDarkWhenClosed: panels.every(({ isDarkWhenClosed }) => isDarkWhenClosed),
  };
}

/** Each screen keeps its row and column, if those are still there. */
export function resized(old: Places, columns: number, rows: number): Places {
  const screenIds = Array.from({ length: columns * rows }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return (column < old.columns && old.screenIds[row * old.columns + column]) || null;
  });
  return { columns, rows, screenIds };
}

/** A screen that has a place already swaps with whatever is at the new one. */
export function placed(old: Places, index: number, screenId: string | null): Places {
  const displaced = old.screenIds[index] ?? null;
  const screenIds = old.screenIds.map((id, at) => {
    if (at === index) return screenId;
    return id !== null && id === screenId ? displaced : id;
  });
  return { ...old, screenIds };
}

/** By a quarter, clockwise. */
export function turned({ rotation }: WallScreen): Rotation {
  return ROTATIONS[(ROTATIONS.indexOf(rotation) + 1) % ROTATIONS.length] ?? 0;
}

/** As it hangs. One that has never reported is taken for 16:9. */
export function hangingAspect({ aspect, rotation }: WallScreen): number {
  const own = aspect ?? 16 / 9;
  return rotation % 180 === 0 ? own : aspectOf(1, own);
}

/** The shape that most of the panels have. */
export function commonAspect(panels: readonly (WallScreen | undefined)[]): number {
  const aspects = panels.filter((panel) => panel !== undefined).map(hangingAspect);
  const countOf = (aspect: number): number => aspects.filter((each) => each === aspect).length;
  return aspects.toSorted((one, other) => countOf(other) - countOf(one))[0] ?? 16 / 9;
}
