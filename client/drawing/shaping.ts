import { createContext, type ReactElement, type ReactNode } from 'react';
import type { Rectangle } from '#shared/core/rectangle.ts';
import { Canvas } from './canvas.tsx';
import type { CanvasSize } from './shape.ts';

/** The part of a list that one panel of a wall shows. */
export type ShareOf = <Entry>(entries: Entry[]) => Entry[];

export interface Shaping {
  /** A slide's canvas, or on a wall one for each panel. */
  Spread: (props: { children: (size: CanvasSize, shareOf?: ShareOf) => ReactNode }) => ReactElement;
  fitWords?: (box: HTMLElement, canvas: CanvasSize, panels?: readonly Rectangle[]) => void;
  fitHead?: (head: HTMLElement, canvas: CanvasSize) => void;
}

/** What slides need only in a zone or on a wall. Those bring it, so no other screen loads it. */
export const ShapingContext = createContext<Shaping>({ Spread: Canvas });
