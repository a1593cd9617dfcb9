// Prints the questions of the blind reading, with the answers that playing each hint gives.
import fs from 'node:fs';
import path from 'node:path';
import { findCells } from '../source/engine/board.ts';
import type { Cell } from '../source/engine/grid.ts';
import { isAlive, isWalkable, type Position, zombieWithDigit } from '../source/engine/position.ts';
import { Random } from '../source/engine/random.ts';
import { actionsOf } from '../source/modes/actions.ts';
import { apply, applyAll } from '../source/modes/apply.ts';
import { battleHint } from '../source/modes/hint.ts';
import { threatAt } from '../source/solver/threats.ts';
import { totalsOf } from '../source/solver/totals.ts';
import { readBoardFile } from '../source/storage/board-file/index.ts';

const FOLDER = 'fixtures/hard-positions';
const TILES_ASKED = 5;

const named = ({ row, column }: Cell): string => `r${row + 1}c${column + 1}`;

function answersFor(file: string): Record<string, unknown> {
  const start = readBoardFile(fs.readFileSync(path.join(FOLDER, file)), { seed: file });
  const { position } = start.game;
  const { switches, direction = 'up' } = battleHint(position);
  const { match, steps } = apply(applyAll(start, actionsOf({ switches })), {
    type: 'move',
    direction,
  });
  const events = steps.map(({ event }) => event);
  const stopped = steps.find(({ event }) => event.type === 'stop')?.position as Position;
  const { damage } = totalsOf({ events });
  const open = findCells(position.board).filter(
    (cell) => isWalkable(position, cell) && isWalkable(stopped, cell),
  );
  const tiles = Random.fromSeed(file).sample(open, TILES_ASKED);
  return {
    arrows: events.flatMap((event) =>
      event.type === 'slide' && event.object.points ? named(event.to) : [],
    ),
    end: named(stopped.alien.cell),
    life: Object.fromEntries(
      position.zombies
        .filter(isAlive)
        .map(({ digit, life }) => [digit, life - (damage.get(digit) ?? 0)]),
    ),
    stands: Object.fromEntries(
      match.game.position.zombies
        .filter(
          (zombie) =>
            isAlive(zombie) && isAlive(zombieWithDigit(position, zombie.digit) ?? { life: 0 }),
        )
        .map(({ digit, cell }) => [digit, named(cell)]),
    ),
    safe: Object.fromEntries(tiles.map((cell) => [named(cell), threatAt(stopped, cell) === 0])),
  };
}

for (const file of fs.readdirSync(FOLDER))
  console.log(JSON.stringify({ file, ...answersFor(file) }));
