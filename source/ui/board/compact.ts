import { cellKey, sameCell } from '../../engine/grid.ts';
import type { Zombie } from '../../engine/position.ts';
import { isAlive } from '../../flow/queries.ts';
import { isStruck } from '../animation/moment.ts';
import type { Style } from '../line.ts';
import { DANGER_STYLES, DIRECTION_MARKS, dangerLevel, shortNumber } from '../marks.ts';
import { COMPACT_TILE, cornerOf, isInView } from './camera.ts';
import { label } from './labels.ts';
import { markOn } from './letters.ts';
import type { Drawing } from './picture.ts';
import { tileColorOf } from './pixels/ground.ts';
import { lossText } from './tags.ts';

/** A large board, at four characters a cell. In the pixel look the cells are tinted. */
export function drawCompactTiles(drawing: Drawing, isTinted: boolean): void {
  const { canvas, camera, position, route } = drawing;
  const gains = new Map<number, number>();
  for (const { cell, attack } of route?.gains ?? [])
    if (isInView(camera, cell) && !gains.has(cellKey(cell))) gains.set(cellKey(cell), attack);
  const headings = new Map<number, string>();
  for (const { to, direction } of route?.legs ?? []) {
    if (direction && isInView(camera, to))
      headings.set(cellKey(to), (headings.get(cellKey(to)) ?? '') + DIRECTION_MARKS[direction]);
  }

  for (const cell of drawing.cells) {
    const { x, y } = cornerOf(camera, cell);
    const threat = drawing.threatOn(cell);
    const level = dangerLevel(threat, position.alien.life);

    const color = route?.cells.has(cellKey(cell)) ? 'road' : tileColorOf(drawing, cell);
    if (isTinted) canvas.fill(x, y * 2, COMPACT_TILE.width, 2, color);
    if (threat > 0)
      canvas.write(x + 3, y, '!', isTinted ? 'plain' : (DANGER_STYLES[level] as Style));

    const mark = markOn(drawing, cell);
    const attack = gains.get(cellKey(cell));
    if (mark && mark.text.length > 1) canvas.write(x, y, mark.text, mark.style, 'ink');
    else if (mark && attack)
      canvas.write(
        x,
        y,
        `${mark.text}${shortNumber(attack, 1000)}`.slice(0, 4).padEnd(4),
        'route bold',
        'ink',
      );
    else if (mark)
      canvas.write(
        x + 1,
        y,
        mark.text,
        isTinted && (threat > 0 || headings.has(cellKey(cell))) ? 'plain bold' : mark.style,
      );
    else if (headings.has(cellKey(cell)))
      canvas.write(x + 1, y, headings.get(cellKey(cell))?.slice(0, 2) ?? '', 'route bold');
  }
  for (const { cell } of position.switched) {
    const { x, y } = cornerOf(camera, cell);
    if (
      isInView(camera, cell) &&
      !gains.has(cellKey(cell)) &&
      !(drawing.cursor && sameCell(drawing.cursor, cell))
    )
      canvas.write(x, y, '•', 'energy bold');
  }
  for (const zombie of position.zombies) {
    if (isAlive(zombie) && isInView(camera, zombie.cell)) drawZombie(drawing, zombie);
  }
}

function drawZombie(
  { camera, labels, forecast, moment }: Drawing,
  { cell, digit, life }: Zombie,
): void {
  const { x, y } = cornerOf(camera, cell);
  const shown = shortNumber(life, 1000);
  const style = moment && isStruck(moment, cell) ? 'accent inverse' : 'special inverse';
  labels.put(x, y, [
    label(String(digit), style),
    label(shown.length > 3 ? '+++' : shown.padStart(3), 'special bold'),
  ]);
  const loss = forecast?.zombieDamage.find((each) => each.digit === digit);
  if (!loss) return;
  const line = [label(lossText(loss), 'accent inverse')];
  if (!labels.put(x, y - 1, line)) labels.put(x, y + 1, line);
}
