import { findCells, objectAt } from '../engine/board.ts';
import { gain } from '../engine/combat.ts';
import type { Aim, Power, Trait } from '../engine/definitions.ts';
import type { GameEvent } from '../engine/events.ts';
import { type Cell, DIRECTIONS, distance, neighbor, sameCell } from '../engine/grid.ts';
import { ARROWS, EMPTY, TRAIL } from '../engine/objects.ts';
import { isAlive, isVacant, isWalkable, type Position, zombieAt } from '../engine/position.ts';
import { enter, moveAlien } from '../engine/slide.ts';
import type { Turn } from '../engine/turn.ts';
import { BLAST_RADIUS, blast, regrowArrows, shove } from './effects.ts';
import { lastRamOf, slidesOf } from './route.ts';

function isBare(position: Position, cell: Cell): boolean {
  const object = objectAt(position.board, cell);
  return isVacant(position, cell) && (object === EMPTY || object === TRAIL);
}

function tilesOf(route: readonly GameEvent[]): Aim[] {
  return slidesOf(route).map(({ to }) => ({ cell: to }));
}

/** True once in a move: when the Alien first comes to where its power was aimed. */
function hasReachedAim(turn: Turn, cell: Cell, power: Trait): boolean {
  return turn.aim !== undefined && sameCell(turn.aim.cell, cell) && turn.spend(power);
}

/** A step into a portal reaches two tiles, and the power may be aimed at either. */
function hasSteppedOnAim(turn: Turn, power: Trait): boolean {
  if (!turn.aim) return false;
  const { cell } = turn.position.alien;
  const entered = turn.events.findLast((event) => event.type === 'slide')?.to ?? cell;
  return hasReachedAim(turn, cell, power) || hasReachedAim(turn, entered, power);
}

export const SIGNPOST: Power = {
  id: 'signpost',
  name: 'Signpost',
  description: 'Lay an arrow on an empty tile. The arrow stays for later turns.',
  target: 'an empty tile',
  takesDirection: true,
  recharge: 6,
  allows: (position, { cell }) => isBare(position, cell),
  aimsFor: (_, route) =>
    slidesOf(route).flatMap(({ to, object }) =>
      object === EMPTY ? DIRECTIONS.map((direction) => ({ cell: to, direction })) : [],
    ),
  cast: (turn, { cell, direction = 'up' }) => turn.put(cell, ARROWS[direction]),
  on: {},
};

const HURL_DAMAGE = 100;
const HURL_STEPS = 2;

export const HURL: Power = {
  id: 'hurl',
  name: 'Hurl',
  description: `Throw a zombie ${HURL_STEPS} tiles, crushing what lies there. It does not walk. If blocked, it and any zombie it hits take ${HURL_DAMAGE}. A boss stays put.`,
  target: 'a zombie',
  takesDirection: true,
  recharge: 8,
  allows: (position, { cell }) => zombieAt(position, cell) !== undefined,
  aimsFor: ({ zombies }) =>
    zombies
      .filter(isAlive)
      .flatMap(({ cell }) => DIRECTIONS.map((direction) => ({ cell, direction }))),
  cast(turn, { cell, direction = 'up' }) {
    const zombie = zombieAt(turn.position, cell);
    if (zombie) shove(turn, zombie, { direction, steps: HURL_STEPS, force: HURL_DAMAGE }, HURL);
  },
  on: {},
};

const BLINK_STEPS = 4;

export const BLINK: Power = {
  id: 'blink',
  name: 'Blink',
  description: `Start your move from an empty tile within ${BLINK_STEPS} steps.`,
  target: `an empty tile within ${BLINK_STEPS} steps`,
  takesDirection: false,
  recharge: 6,
  allows: (position, { cell }) =>
    isBare(position, cell) && distance(cell, position.alien.cell) <= BLINK_STEPS,
  aimsFor: ({ board }) => findCells(board).map((cell) => ({ cell })),
  cast(turn, { cell }) {
    const from = turn.position.alien.cell;
    moveAlien(turn, cell);
    turn.emit({ type: 'leap', from, to: cell });
  },
  on: {},
};

export const STOMP: Power = {
  id: 'stomp',
  name: 'Stomp',
  description: `Stop short, and deal your attack to all zombies within ${BLAST_RADIUS} steps.`,
  target: 'a tile that you can slide onto',
  takesDirection: false,
  recharge: 12,
  allows: (position, { cell }) => isWalkable(position, cell),
  aimsFor: (_, route) => tilesOf(route),
  afterStep(turn, self) {
    const { cell, attack } = turn.position.alien;
    if (!hasSteppedOnAim(turn, self)) return;
    turn.heading = undefined;
    turn.emit({ type: 'effect', text: 'stomps', cells: [cell] });
    blast(turn, cell, attack, self);
  },
  on: {},
};

export const GHOST: Power = {
  id: 'ghost',
  name: 'Ghost',
  description: 'Ram a zombie and slide on through it once, if there is room behind it.',
  target: 'a zombie',
  takesDirection: false,
  recharge: 6,
  allows: HURL.allows,
  aimsFor: (_, route) =>
    route.flatMap((event) => (event.type === 'hit' && !event.cause ? { cell: event.cell } : [])),
  on: {
    repel(turn, { direction }, self) {
      const { position, aim } = turn;
      const rammed = lastRamOf(turn);
      const behind = rammed && neighbor(rammed.cell, direction);
      if (!aim || !behind || !isWalkable(position, behind)) return;
      if (!hasReachedAim(turn, rammed.cell, self)) return;
      turn.heading = direction;
      turn.emit({ type: 'effect', text: 'passes through', cells: [aim.cell] });
      enter(turn, behind, direction);
    },
  },
};

const BLOOM_ATTACK = 20;

export const BLOOM: Power = {
  id: 'bloom',
  name: 'Bloom',
  description: `At a tile of your route, the arrows behind you grow back and add ${BLOOM_ATTACK} attack each.`,
  target: 'a tile that you can slide onto',
  takesDirection: false,
  recharge: 12,
  allows: STOMP.allows,
  aimsFor: STOMP.aimsFor,
  afterStep(turn, self) {
    if (!hasSteppedOnAim(turn, self)) return;
    const cells = regrowArrows(turn);
    turn.emit({ type: 'effect', text: 'makes the arrows bloom', cells });
    gain(turn, 'attack', BLOOM_ATTACK * cells.length, self);
  },
  on: {},
};
