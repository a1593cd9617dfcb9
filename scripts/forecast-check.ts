import { findCells } from '../source/engine/board.ts';
import type { GameEvent } from '../source/engine/events.ts';
import { type GameState, playTurn } from '../source/engine/game.ts';
import { cellKey, type Direction, sameCell } from '../source/engine/grid.ts';
import { isAlive, outcomeOf, type Position, zombieAt } from '../source/engine/position.ts';
import { type Certainty, forecast } from '../source/solver/forecast.ts';
import type { Range } from '../source/solver/range.ts';
import { threatMap } from '../source/solver/threat-map.ts';
import { threatAt } from '../source/solver/threats.ts';

/** Plays a move, and names every way in which its forecast was wrong. */
export function forecastFaults(game: GameState, direction: Direction): string[] {
  const seen = forecast(game.position, direction);
  const { game: after, steps } = playTurn(game, direction);
  const events = steps.map(({ event }) => event);
  const hits = events.filter((event) => event.type === 'hit');
  const slides = (among: readonly GameEvent[]): string[] =>
    among.flatMap((event) =>
      event.type === 'slide' ? [`${cellKey(event.to)} ${event.object.id}`] : [],
    );
  const route = slides(seen.route).every((slide, index) => slide === slides(events)[index]);
  if (!seen.isComplete) return route ? [] : ['route'];

  const checks = {
    route,
    landing: !seen.landing || sameCell(seen.landing, after.position.alien.cell),
    wounds: isWithin(
      sum(events.map((event) => (event.type === 'wound' ? event.damage : 0))),
      seen.wounds,
    ),
    healing: isWithin(
      sum(
        events.map((event) => (event.type === 'gain' && event.stat === 'life' ? event.amount : 0)),
      ),
      seen.healing,
    ),
    damage: isWithin(sum(hits.map(({ damage }) => damage)), seen.damage),
    zombies: game.position.zombies.every(({ digit }) => {
      const { damage = { min: 0, max: 0 }, falls = 'never' } =
        seen.zombieDamage.find((each) => each.digit === digit) ?? {};
      return (
        isWithin(sum(hits.map((hit) => (hit.digit === digit ? hit.damage : 0))), damage) &&
        allows(
          falls,
          events.some((event) => event.type === 'defeat' && event.digit === digit),
        )
      );
    }),
    life: seen.aftermath !== undefined && isWithin(after.position.alien.life, seen.aftermath.life),
    // Zombies that walk at random have no path to foresee.
    paths: game.position.zombies.every(({ digit, intent }) => {
      const path = intent && seen.aftermath?.paths.get(digit);
      const walked = events.flatMap((event) =>
        event.type === 'walk' && event.digit === digit ? event.to : [],
      );
      return !path || path.map(cellKey).join() === walked.map(cellKey).join();
    }),
    // These carry over to the next turn, so a player plans by them.
    carried:
      !seen.events ||
      (['attack', 'energy', 'recharge'] as const).every(
        (stat) => seen.aftermath?.worst.position.alien[stat] === after.position.alien[stat],
      ),
    wins: allows(seen.wins, outcomeOf(after.position) === 'victory'),
    dies: allows(seen.dies, !isAlive(after.position.alien)),
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : [name]));
}

/** Names the cells on which the threat map, after a move, differs from a turn that is played out. */
export function threatFaults(before: Position, direction: Direction): string[] {
  // After a move, zombies may be shoved, frozen or about to fall.
  const position = forecast(before, direction).positionAfter ?? before;
  const mapped = threatMap(position);
  return findCells(position.board)
    .filter((cell) => !zombieAt(position, cell) && mapped(cell) !== threatAt(position, cell))
    .map(({ row, column }) => `the threat at row ${row + 1}, column ${column + 1}`);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function isWithin(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}

function allows(certainty: Certainty, hasHappened: boolean): boolean {
  return certainty !== (hasHappened ? 'never' : 'surely');
}
