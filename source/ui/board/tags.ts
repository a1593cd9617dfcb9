import { directionTo } from '../../engine/grid.ts';
import type { Zombie } from '../../engine/position.ts';
import { EMPTY, isAlive, objectAt, zombieAt, zombieWithDigit } from '../../flow/queries.ts';
import type { ZombieDamage } from '../../solver/forecast.ts';
import { placeOfZombie } from '../animation/moment.ts';
import type { Span } from '../line.ts';
import { type Style, widthOf } from '../line.ts';
import { DANGER_STYLES, DIRECTION_MARKS, dangerLevel, shortNumber } from '../marks.ts';
import { cornerOf } from './camera.ts';
import { label } from './labels.ts';
import type { Drawing } from './picture.ts';
import { tileColorOf } from './pixels/ground.ts';

/** From this width on, a tile has room for its threat in figures; from that, for an object's letter. */
const ROOM_FOR = { threat: 10, letter: 12 };

/** The words and numbers on the tiles, the most needed first. */
export function drawTags(drawing: Drawing, hasPixels: boolean): void {
  const { labels, camera, position, moment } = drawing;
  for (const zombie of position.zombies.filter(isAlive)) drawZombieTag(drawing, zombie);
  if (moment) return;
  const marked = position.zombies.find(({ digit }) => digit === position.rules.objective.marked);
  if (marked && isAlive(marked)) labels.place(marked.cell, [label('★', 'accent bold')], 'top-left');
  drawPlanTags(drawing);
  for (const { intent } of position.zombies) {
    if (intent?.target)
      labels.place(intent.target, [label('+', 'intent inverse')], 'top-left', 'top-right');
  }
  for (const { cell } of position.switched)
    labels.place(cell, [label('•', 'energy inverse')], 'top-left', 'top-right');
  for (const cell of drawing.cells) {
    const threat = drawing.threatOn(cell);
    const onTile = (text: string, style: Style): Span => ({
      text,
      style,
      background: tileColorOf(drawing, cell, threat),
    });
    if (threat > 0 && (!hasPixels || camera.tile.width >= ROOM_FOR.threat)) {
      const style = hasPixels
        ? 'dangerText'
        : (DANGER_STYLES[dangerLevel(threat, position.alien.life)] as Style);
      labels.place(cell, [onTile(`-${shortNumber(threat)}`, style)], 'top-right');
    }
    const object = objectAt(position.board, cell);
    if (object?.variant)
      labels.place(cell, [onTile(object.name.charAt(0), 'plain bold')], 'top-left', 'top-right');
    if (
      hasPixels &&
      camera.tile.width >= ROOM_FOR.letter &&
      object &&
      !object.points &&
      object !== EMPTY
    ) {
      labels.place(cell, [onTile(object.glyph, 'plain')], 'top-left');
    }
  }
}

/** Its digit, its next step and its life. */
function drawZombieTag({ labels, camera, moment }: Drawing, zombie: Zombie): void {
  const { digit, life, intent, cell } = zombie;
  const [next] = moment ? [] : (intent?.path ?? []);
  const { x, y } = cornerOf(camera, placeOfZombie(zombie, moment));
  const { width, height } = camera.tile;
  const tag = [
    label(String(digit), 'special inverse'),
    label(next ? DIRECTION_MARKS[directionTo(cell, next)] : ' ', 'intent bold'),
    label(shortNumber(life), 'plain bold'),
  ];
  labels.put(
    Math.round(x) + Math.floor((width - 1 - widthOf(tag)) / 2 + 0.5),
    Math.round(y) + height - 1,
    tag,
  );
}

function drawPlanTags({ labels, camera, position, forecast, route }: Drawing): void {
  if (!forecast || !route) return;
  // A number on every small tile would bury the route.
  const gains =
    camera.tile.width >= ROOM_FOR.threat
      ? route.gains
      : route.gains.filter(
          ({ cell }, index) =>
            objectAt(position.board, cell)?.points || index === route.gains.length - 1,
        );
  for (const { cell, attack } of gains) {
    // On a zombie, it would be taken for the force of the ram.
    if (zombieAt(position, cell)) continue;
    // An arrow that points left has its base on the right.
    const sides =
      objectAt(position.board, cell)?.points === 'left'
        ? (['bottom-left', 'bottom-right'] as const)
        : (['bottom-right', 'bottom-left'] as const);
    labels.place(cell, [label(shortNumber(attack), 'route')], ...sides, 'top-right', 'top-left');
  }
  for (const loss of forecast.zombieDamage) {
    const cell = zombieWithDigit(position, loss.digit)?.cell;
    if (cell)
      labels.place(cell, [label(lossText(loss), 'accent inverse')], 'top-right', 'top-left');
  }
}

/** "KO", "-40", or with a question mark where luck decides. */
export function lossText({ damage, falls }: ZombieDamage): string {
  if (falls !== 'never') return falls === 'surely' ? 'KO' : 'KO?';
  return `-${shortNumber(damage.max)}${damage.min < damage.max ? '?' : ''}`;
}
