// What a board shows, in the board's own rows and columns. The painters read nothing else.

import type { BoardObject } from '../../engine/definitions.ts';
import { type Cell, cellKey, type Direction } from '../../engine/grid.ts';
import type { Range } from '../../solver/range.ts';
import type { Span } from '../canvas.ts';
import type { Color } from '../theme/palette.ts';
import type { Route } from './route.ts';

export interface DisplayList {
  /** The id of the ground's art. */
  readonly ground: string;
  /** Those in view, by `cellKey`. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly alien: Figure;
  /** The living ones, in view or not. */
  readonly zombies: readonly ZombieFigure[];
  readonly intents: readonly Intent[];
  /** Only its legs that are in view. */
  readonly route: Route | undefined;
  /** The digit of the zombie whose threat alone is shown. */
  readonly pointedAt: number | undefined;
  /** The most needed come first, since not all may fit. */
  readonly labels: readonly Label[];
  readonly cursor: Cell | undefined;
  readonly power: PowerMark | undefined;
  /** The rest is empty unless a turn is being shown. */
  readonly effects: readonly Effect[];
  readonly captions: readonly Caption[];
  /** Where something is happening, for a look that has no sprites to flash. */
  readonly struck: readonly Cell[];
  readonly headline: string | undefined;
}

/** One cell, and what lies on it. */
export interface Tile {
  readonly cell: Cell;
  readonly object: BoardObject | undefined;
  /** How far the object has grown, from 0 to 1. */
  readonly growth: number;
  /** Nothing lies or stands on it. */
  readonly isBare: boolean;
  /** It holds an arrow or a mirror that the route takes, which is drawn as a chip on the line. */
  readonly isRouteChip: boolean;
  /** A route is shown, and does not touch it. */
  readonly isDimmed: boolean;
  readonly isSwitched: boolean;
  /** The power is being aimed, and may be aimed here. */
  readonly isTarget: boolean;
  readonly danger: Danger | undefined;
}

/** Where the power is armed. */
export interface PowerMark {
  /** The id of its art. */
  readonly id: string;
  readonly cell: Cell;
  /** Missing where an arrow on the cell shows it. */
  readonly direction: Direction | undefined;
}

/** What stopping on a cell would cost. */
export interface Danger {
  readonly damage: number;
  /** 0 for light, 1 for medium and 2 for heavy. */
  readonly level: number;
}

/** The Alien or a zombie. */
export interface Figure {
  /** The id of its art. */
  readonly id: string;
  readonly cell: Cell;
  /** Where it is drawn, which is between two cells while it moves. */
  readonly place: Cell;
  readonly life: number;
  /** What a full bar stands for. */
  readonly fullLife: number;
  /** One colour for all of it, when it is frozen or has just been hit. */
  readonly tint: Color | undefined;
}

export interface ZombieFigure extends Figure {
  readonly digit: number;
  /** What stands for it among letters. */
  readonly glyph: string;
  readonly isBoss: boolean;
  readonly isMarked: boolean;
  readonly shieldedSide: Direction | undefined;
  /** Set if the planned move may change its life. */
  readonly lifeAfter: Range | undefined;
}

/** Where a zombie will walk from its cell. */
export interface Intent {
  readonly digit: number;
  readonly cell: Cell;
  readonly path: readonly Cell[];
}

/** A few characters about one cell. */
export interface Label {
  readonly kind: 'landing' | 'attack' | 'target' | 'danger' | 'switched' | 'variant' | 'glyph';
  readonly cell: Cell;
  readonly text: string;
}

/** Words that float over a cell. */
export interface Caption {
  readonly cell: Cell;
  readonly spans: readonly Span[];
  /** In rows of text above the cell. */
  readonly rise: number;
}

/** Something that shines or flies. Its `progress` runs from 0 to 1. */
export type Effect = { readonly progress: number } & (
  | { readonly type: 'shot'; readonly from: Cell; readonly to: Cell; readonly colors: Colors }
  | { readonly type: 'blast'; readonly cell: Cell }
  /** A ram that comes in a direction. Its `force` is 1 for the hardest. */
  | {
      readonly type: 'impact';
      readonly cell: Cell;
      readonly direction: Direction;
      readonly force: number;
    }
  /** They fly `reach` cells far. */
  | {
      readonly type: 'sparks';
      readonly cell: Cell;
      readonly colors: Colors;
      readonly reach: number;
    }
  /** The pixels of the art with this id fly apart. */
  | { readonly type: 'shards'; readonly cell: Cell; readonly id: string }
  /** The light along one of the Alien's steps. `progress` is the fading at `from`, and `lead` at `to`. */
  | {
      readonly type: 'glow';
      readonly from: Cell;
      readonly to: Cell;
      readonly colors: Colors;
      readonly lead: number;
    }
  | { readonly type: 'confetti' }
);

/** The effects of one type. */
export type EffectOf<Type> = Extract<Effect, { type: Type }>;

type Colors = readonly Color[];

export function tileAt({ tiles }: DisplayList, cell: Cell): Tile | undefined {
  return tiles.get(cellKey(cell));
}
