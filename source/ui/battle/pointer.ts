import { useRef, useState } from 'react';
import {
  type Cell,
  CLOCKWISE,
  type Direction,
  directionTo,
  distance,
  includesCell,
  neighbor,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { Switch } from '../../engine/switches.ts';
import { atDeparture } from '../../flow/queries.ts';
import type { MouseEvent } from '../input/mouse.ts';
import type { Controls } from './controls.ts';
import { pointsAt, richestDirection } from './plan.ts';

/** How far from a corner of the route a drag may still change its mind, in cells. */
const WOBBLE = 2;

/** A press of the button on the board, until it is let go. */
interface Drag {
  readonly start: Cell;
  /** The cell that the pointer is on. */
  at: Cell;
  hasMoved: boolean;
  /** For a drag from the Alien: the way that it set off, the arrows passed, and the way from the last. */
  aimed?: Direction;
  readonly passed: Cell[];
  heading?: Direction;
}

export interface Pointer {
  readonly hovered: Cell | undefined;
  /** For a mouse event anywhere, with the cell that it is on. */
  handle(event: MouseEvent, cell: Cell | undefined): void;
}

/** Clicks, drags and hovering on the board. */
export function usePointer(controls: Controls, position: Position): Pointer {
  const drag = useRef<Drag>(undefined);
  const [hovered, setHovered] = useState<Cell>();
  const { power } = controls;
  const alienCell = atDeparture(position).alien.cell;

  const click = (cell: Cell, turn: (way: Direction) => Direction): void => {
    const [points, aimed] = [pointsAt(position, cell), controls.planView?.forecast?.direction];
    const thrown = power.canPointFrom(cell) && position.armed?.direction;
    if (power.aiming) power.click(power.aiming, cell);
    else if (points) controls.point([{ cell, direction: turn(points) }], 'on');
    else if (thrown) power.arm({ cell, direction: turn(thrown) });
    else if (sameCell(cell, alienCell))
      controls.aim(aimed ? turn(aimed) : richestDirection(position));
    else controls.look(cell);
  };

  /** Each arrow of the route that the pointer leaves is pointed after it. */
  const drawRoute = (gesture: Drag, to: Cell): void => {
    const switches: Switch[] = [];
    const onRoute = controls.planView?.forecast?.arrows ?? [];
    // A quick hand skips cells, so the way is walked one by one.
    for (
      ;
      !sameCell(gesture.at, to);
      gesture.at = neighbor(gesture.at, directionTo(gesture.at, to))
    ) {
      const { at, passed, heading } = gesture;
      const direction = directionTo(at, to);
      const last = passed.at(-1) ?? gesture.start;
      const isAhead =
        (last.row === at.row || last.column === at.column) && directionTo(last, at) === heading;
      if (passed.length === 0 && sameCell(at, gesture.start)) {
        gesture.aimed = direction;
        gesture.heading = direction;
      } else if (
        pointsAt(position, at) &&
        !includesCell(passed, at) &&
        (isAhead || includesCell(onRoute, at))
      ) {
        passed.push(at);
        gesture.heading = direction;
        switches.push({ cell: at, direction });
      }
    }
    // If the pointer strayed from the last corner and is back in line with it, that line wins.
    const corner = gesture.passed.at(-1) ?? gesture.start;
    const isInLine = (corner.row === to.row) !== (corner.column === to.column);
    if (isInLine && distance(corner, to) <= WOBBLE && directionTo(corner, to) !== gesture.heading) {
      gesture.heading = directionTo(corner, to);
      if (corner === gesture.start) gesture.aimed = gesture.heading;
      else switches.push({ cell: corner, direction: gesture.heading });
    }
    const latest = switches.filter(
      (order) => order === switches.findLast(({ cell }) => cell === order.cell),
    );
    if (latest.length > 0) controls.point(latest, 'after', gesture.aimed);
    else if (gesture.passed.length === 0 && gesture.aimed)
      controls.aim(gesture.aimed, { after: gesture.start });
  };

  const handle = ({ action }: MouseEvent, cell: Cell | undefined): void => {
    const gesture = drag.current;
    // After a press, the outcome matters more than what is under the mouse.
    if (action !== 'hover') setHovered(undefined);
    if (action === 'hover') {
      if (cell && hovered ? sameCell(cell, hovered) : cell === hovered) return;
      setHovered(cell);
      if (cell) power.hover(cell);
    } else if (action === 'click') {
      drag.current = cell && { start: cell, at: cell, hasMoved: false, passed: [] };
    } else if (action === 'right-click') {
      if (cell) click(cell, (way) => OPPOSITE[CLOCKWISE[way]]);
    } else if (action === 'release') {
      drag.current = undefined;
      if (gesture && !gesture.hasMoved && cell && sameCell(cell, gesture.start))
        click(cell, (way) => CLOCKWISE[way]);
    } else if (action === 'drag' && gesture && cell && !sameCell(cell, gesture.at)) {
      gesture.hasMoved = true;
      if (power.canPointFrom(gesture.start)) {
        gesture.at = cell;
        if (!sameCell(cell, gesture.start))
          power.arm({ cell: gesture.start, direction: directionTo(gesture.start, cell) });
      } else if (sameCell(gesture.start, alienCell)) {
        drawRoute(gesture, cell);
      } else if (pointsAt(position, gesture.start) && !sameCell(cell, gesture.start)) {
        gesture.at = cell;
        controls.point(
          [{ cell: gesture.start, direction: directionTo(gesture.start, cell) }],
          'on',
        );
      }
    }
  };
  return { hovered, handle };
}
