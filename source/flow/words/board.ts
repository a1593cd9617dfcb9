import { itemAt } from '../../engine/board.ts';
import { type Cell, DIRECTIONS, sameCell } from '../../engine/grid.ts';
import { isAlive, type Position, type Zombie, zombieAt } from '../../engine/position.ts';
import { isRationed, switchesLeft } from '../../engine/switches.ts';
import { writeGrid } from '../../storage/board-file/grid.ts';
import type { Battle, Page } from '../port.ts';
import { isPeaceful, threatAt } from '../sight.ts';
import { zombieName } from './narration.ts';
import { outlooksOf } from './outlook.ts';
import { placeOf } from './phrases.ts';

/** The whole play screen as lines of text. */
export function boardInWords({ title, status, position, showsThreats }: Battle): Page {
  const lines = [
    ...numberedGrid(position),
    alienInWords(position),
    ...position.zombies.map((zombie) => zombieInWords(position, zombie)),
    ...(status ? [status] : []),
    ...(showsThreats ? threatsInWords(position) : []),
    ...DIRECTIONS.map((way) => `If you go ${way}: ${outlooksOf(position)[way].sentence}`),
  ];
  return { is: 'page', title, blocks: lines.map((text) => ({ is: 'text', text })) };
}

function numberedGrid(position: Position): string[] {
  const rows = writeGrid(position).map((row) => row.split(' '));
  const labels = (rows[0] ?? []).map((_, column) => String(column + 1));
  const width = labels.length > 9 ? 3 : 2;
  return [labels, ...rows].map(
    (marks, row) =>
      `${String(row || '').padStart(2)} ${marks.map((mark) => mark.padStart(width)).join('')}`,
  );
}

function alienInWords(position: Position): string {
  const { cell, life, attack } = position.alien;
  const spare = isRationed(position) ? `, energy ${switchesLeft(position)}` : '';
  return `Alien at ${placeOf(cell)}: life ${life}, attack ${attack}${spare}. Your turn.`;
}

function zombieInWords(position: Position, zombie: Zombie): string {
  const { digit, cell, life, attack, range, intent } = zombie;
  const name = zombieName(position, digit);
  const attributes = isPeaceful(position)
    ? `life ${life}`
    : `life ${life}, attack ${attack}, range ${range}`;
  if (!isAlive(zombie)) return `${name}, defeated: ${attributes}.`;
  const stands = `${name} at ${placeOf(cell)}: ${attributes}.`;
  if (!intent) return stands;
  const end = intent.path.at(-1);
  const target = intent.target ? ` at ${placeOf(intent.target)}` : '';
  return `${stands} Next it ${end ? `steps to ${placeOf(end)}` : 'stays'}, ${intent.says}${target}.`;
}

/** What `look` says of a cell. */
export function cellInWords(position: Position, cell: Cell): string[] {
  const zombie = zombieAt(position, cell);
  if (zombie) return [zombieInWords(position, zombie), zombie.kind.about];
  const threat = threatAt(position, cell);
  const danger = threat > 0 ? [`Stopping here can cost up to ${threat} life.`] : [];
  const item = itemAt(position.board, cell);
  if (!item || sameCell(cell, position.alien.cell)) return [alienInWords(position), ...danger];
  return [
    `${item.name} at ${placeOf(cell)}${item.points ? `, pointing ${item.points}` : ''}. ${item.about}`,
    ...danger,
  ];
}

function threatsInWords(position: Position): string[] {
  const rows = position.board.flatMap((items, row) => {
    const columns = items.flatMap((_, column) =>
      threatAt(position, { row, column }) > 0 ? [column + 1] : [],
    );
    return columns.length > 0
      ? [`Threatened in row ${row + 1}: columns ${columns.join(' ')}.`]
      : [];
  });
  return rows.length > 0 ? rows : ['No cell is threatened.'];
}
