import type { BoardObject } from '../../engine/definitions.ts';
import { DIRECTIONS, directionTo } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { ARROWS, isAlive } from '../../flow/queries.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { gap, type Line, type Span, span, widthOf } from '../line.ts';
import { type Camera, isInView } from './camera.ts';

/** What stands in the bottom of the board's frame. Zombies out of sight matter most. */
export function footnote(
  position: Position,
  camera: Camera,
  objects: readonly BoardObject[],
  width: number,
): Line {
  const hidden = outOfSight(position, camera);
  return hidden.length > 0 ? hidden : namesOf(objects, width);
}

/** The zombies beyond the view, by the way that they lie from the Alien. */
function outOfSight({ zombies, alien }: Position, camera: Camera): Line {
  const hidden = zombies.filter((zombie) => isAlive(zombie) && !isInView(camera, zombie.cell));
  const groups = DIRECTIONS.flatMap((way) => {
    const digits = hidden
      .filter(({ cell }) => directionTo(alien.cell, cell) === way)
      .map(({ digit }) => digit);
    return digits.length > 0
      ? [span(` ${ARROWS[way].glyph}`, 'faint'), span(digits.join(','), 'red bold')]
      : [];
  });
  return groups.length > 0 ? [span('Zombies', 'faint'), ...groups] : [];
}

/** As many objects as fit, each with its name. */
function namesOf(objects: readonly BoardObject[], width: number): Line {
  const line: Span[] = [];
  for (const { glyph, hue, name } of mergeByName(objects)) {
    const entry = [
      gap(line.length > 0 ? 2 : 0),
      span(glyph, `${hue} bold`),
      span(` ${name}`, 'faint'),
    ];
    if (widthOf(line) + widthOf(entry) <= width) line.push(...entry);
  }
  return line;
}
