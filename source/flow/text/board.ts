import { findCells, objectAt } from '../../engine/board.ts';
import { type Cell, DIRECTIONS, sameCell } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { isAlive, outcomeOf, type Position, type Zombie, zombieAt } from '../../engine/position.ts';
import { hasEnergyLimit, switchesLeft } from '../../engine/switches.ts';
import { writeGrid } from '../../storage/board-file/rows.ts';
import type { BoardScene, Page } from '../frontend.ts';
import { atDeparture, phaseCountOf, shownThreatAt } from '../queries.ts';
import { forecastOf } from './forecast.ts';
import { objectName, zombieName } from './narration.ts';
import { capitalize, cellText } from './phrases.ts';
import { describePower } from './power.ts';
import { verdictOf } from './verdict.ts';

/** Describes the whole play screen as lines of text. */
export function describeBoard(scene: BoardScene): Page {
  const { title, status, showsThreats, activity } = scene;
  const position = atDeparture(scene.position);
  const lines = [
    ...numberedGrid(position),
    describeAlien(scene.position, position.alien.cell) +
      (activity === 'playing' && !outcomeOf(scene.position) ? ' Your turn.' : ''),
    ...powerLines(scene),
    ...position.zombies.map((zombie) => describeZombie(position, zombie)),
    ...findCells(position.board, ({ variant }) => variant !== undefined).map(
      (cell) => `${objectAt(position.board, cell)?.name} at ${cellText(cell)}.`,
    ),
    ...(status ? [status] : []),
    ...(showsThreats ? describeThreats(position) : []),
    ...(activity === 'editing' ? [verdictOf(position).text] : []),
    ...(activity === 'playing' ? describeForecasts(scene.position) : []),
  ];
  return { type: 'page', title, blocks: lines.map((text) => ({ type: 'text', text })) };
}

function powerLines({ power, position }: BoardScene): string[] {
  if (!power || outcomeOf(position)) return [];
  const isShown = position.armed && position.rules.power?.cast;
  return [
    describePower(power, position) + (isShown ? ' The board is shown as it will leave it.' : ''),
  ];
}

function describeForecasts(position: Position): string[] {
  return outcomeOf(position)
    ? []
    : DIRECTIONS.map((way) => `If you go ${way}: ${forecastOf(position, way).sentence}`);
}

export function numberedGrid(position: Position): string[] {
  const rows = writeGrid(position).map((row) => row.split(' '));
  const labels = (rows[0] ?? []).map((_, column) => String(column + 1));
  const width = labels.length > 9 ? 3 : 2;
  return [labels, ...rows].map(
    (marks, row) =>
      `${String(row || '').padStart(2)} ${marks.map((mark) => mark.padStart(width)).join('')}`,
  );
}

function describeAlien(position: Position, cell = position.alien.cell): string {
  const { life, attack } = position.alien;
  const spare = hasEnergyLimit(position) ? `, energy ${switchesLeft(position)}` : '';
  return `Alien at ${cellText(cell)}: life ${life}, attack ${attack}${spare}.`;
}

function describeZombie(position: Position, zombie: Zombie): string {
  const { digit, cell, life, attack, range, intent } = zombie;
  const name = zombieName(position, digit);
  const attributes = !position.rules.zombiesAct
    ? `life ${life}`
    : `life ${life}, attack ${attack}, range ${range}`;
  if (!isAlive(zombie)) return `${name}, defeated: ${attributes}.`;
  const mark = position.rules.objective.marked === digit ? ', marked,' : '';
  const { phase, until } = phaseText(zombie);
  const rule = zombie.kind.isBoss ? ` ${phase}${until && `, ${until}`}: ${intent?.rule}` : '';
  const stands = `${name}${mark} at ${cellText(cell)}: ${attributes}.${rule}`;
  if (!intent) return stands;
  if (!position.rules.zombiesAct)
    return intent.shieldedSide ? `${stands} Its shield faces ${intent.shieldedSide}.` : stands;
  const end = intent.path.at(-1);
  const target = intent.target ? ` at ${cellText(intent.target)}` : '';
  return `${stands} Next it ${end ? `steps to ${cellText(end)}` : 'stays'}, ${intent.text}${target}.`;
}

/** The phase that a living boss is in, and the life at which that ends. */
export function phaseText(boss: Zombie): { phase: string; until: string } {
  const floor = boss.kind.lifeFloor?.(boss);
  if (!floor) return { phase: 'Last phase', until: '' };
  return {
    phase: `Phase ${(boss.intent?.phase ?? 0) + 1}/${phaseCountOf(boss)}`,
    until: `ends at ${floor}`,
  };
}

/** What `look` says of a cell. */
export function describeCell(position: Position, cell: Cell): string[] {
  const zombie = zombieAt(position, cell);
  if (zombie) return [describeZombie(position, zombie), zombie.kind.description];
  const threat = shownThreatAt(position, cell);
  const danger = threat > 0 ? [`Stopping here can cost up to ${threat} life.`] : [];
  const object = objectAt(position.board, cell);
  if (!object || sameCell(cell, position.alien.cell)) return [describeAlien(position), ...danger];
  return [
    `${object.name} at ${cellText(cell)}${object.points ? `, pointing ${object.points}` : ''}. ${object.description}`,
    ...danger,
  ];
}

/** One short line, for whatever is under the mouse. */
export function summarizeCell(position: Position, cell: Cell): string | undefined {
  const zombie = zombieAt(position, cell);
  if (zombie)
    return `${zombieName(position, zombie.digit)}: ${zombie.intent?.text ?? zombie.kind.summary}.`;
  const object = objectAt(position.board, cell);
  const threat = shownThreatAt(position, cell);
  const danger = threat > 0 ? `Stopping here costs up to ${threat}.` : '';
  if (sameCell(cell, position.alien.cell)) return `You. Drag from here to draw a route. ${danger}`;
  return object === EMPTY ? danger : object && `${object.name}: ${object.summary}. ${danger}`;
}

/** A row or a column, from its start. Empty cells are left out. */
export function describeLine(position: Position, axis: keyof Cell, index: number): string {
  const other = axis === 'row' ? 'column' : 'row';
  const things = findCells(position.board)
    .filter((cell) => cell[axis] === index)
    .flatMap((cell) => {
      const name = occupantOf(position, cell);
      return name === objectName(EMPTY) ? [] : [`${other} ${cell[other] + 1}, ${name}`];
    });
  return `${capitalize(axis)} ${index + 1}: ${things.join('; ') || 'empty'}.`;
}

/** Where every object of one name lies. */
export function describeObjects(position: Position, name: string): string[] {
  const cells = findCells(position.board, (object) => object.name === name);
  if (cells.length === 0) return [`There is no ${name.toLowerCase()} on the board.`];
  return cells.map((cell) => `${capitalize(cellText(cell))}: ${occupantOf(position, cell)}.`);
}

export function occupantOf(position: Position, cell: Cell): string {
  if (sameCell(cell, position.alien.cell)) return 'the Alien';
  const zombie = zombieAt(position, cell);
  return zombie
    ? zombieName(position, zombie.digit)
    : objectName(objectAt(position.board, cell) ?? EMPTY);
}

function describeThreats(position: Position): string[] {
  const rows = position.board.flatMap((objects, row) => {
    const columns = objects.flatMap((_, column) =>
      shownThreatAt(position, { row, column }) > 0 ? [column + 1] : [],
    );
    return columns.length > 0
      ? [`Threatened in row ${row + 1}: columns ${columns.join(' ')}.`]
      : [];
  });
  return rows.length > 0 ? rows : ['No tile is threatened.'];
}
