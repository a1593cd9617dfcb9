// Three feats for each alien's power. Each is asked only of a move in which that power was cast.

import { BOMB } from '../../../content/objects/special.ts';
import { BLINK, BLOOM, GHOST, HURL, SIGNPOST, STOMP } from '../../../content/powers.ts';
import type { Power } from '../../../engine/definitions.ts';
import { type Cell, cellKey, neighbor, sameCell } from '../../../engine/grid.ts';
import { zombieAt } from '../../../engine/position.ts';
import { type Feat, feat } from './feat.ts';
import {
  arrowsIn,
  type Blow,
  blowsBy,
  defeatsIn,
  type Events,
  endsPhase,
  following,
  isFatal,
  type Move,
  ramsIn,
} from './move.ts';

const AFTER_SIGNPOST = 14;
const AFTER_BLINK = 17;
const STOMPED = 4;
const AFTER_GHOST = 8;
const BLOOMED = 18;
const RETAKEN = 14;
const BLOOMING_ROUTE = 35;

const SIGNPOST_FEATS = [
  feat(
    'Detour',
    `Take the arrow that you laid, and then ${AFTER_SIGNPOST} more.`,
    (move) => arrowsIn(afterLaidArrow(move)).length >= AFTER_SIGNPOST,
  ),
  feat(
    'This Way',
    'Take the arrow that you laid, and ram down 2 zombies.',
    (move) => ramsIn(afterLaidArrow(move)).filter(isFatal).length >= 2,
  ),
  feat('Last Turning', 'Ram a boss down straight from the arrow you laid.', (move) => {
    const rest = afterLaidArrow(move);
    const turning = rest.findIndex(
      (event) => event.type === 'take' && (event.object.points || event.object.bends),
    );
    return ramsIn(turning < 0 ? rest : rest.slice(0, turning)).some(
      (ram) => isFatal(ram) && ram.zombie.kind.isBoss,
    );
  }),
];

const HURL_FEATS = [
  feat(
    'Two Birds',
    'Hurl one zombie into another, so that both fall.',
    ({ events }) => blowsBy(HURL, events).filter(isFatal).length >= 2,
  ),
  feat('Tee Up', 'Hurl a zombie, then ram down both it and another.', (move) => {
    const rams = ramsIn(move.events).filter(isFatal);
    return (
      rams.length >= 2 && rams.some((ram) => isOnTarget(ram, move) && !isAimedAt(ram.cell, move))
    );
  }),
  feat('Bomb Squad', 'Hurl a zombie onto a bomb whose blast hits 3 zombies.', ({ events }) => {
    const blows = blowsBy(BOMB, events.slice(0, launchIn(events)));
    return new Set(blows.map(({ digit }) => digit)).size >= 3;
  }),
];

const BLINK_FEATS = [
  feat(
    'Head Start',
    `Blink, and then take ${AFTER_BLINK} arrows.`,
    ({ events }) => arrowsIn(events).length >= AFTER_BLINK,
  ),
  feat('Backstab', 'Blink, and ram down a zombie that has a shield.', ({ events }) =>
    ramsIn(events).some((ram) => isFatal(ram) && ram.zombie.intent?.shieldedSide),
  ),
  feat(
    'Hit and Run',
    'Blink, defeat 3 zombies, and lose no life that turn.',
    ({ before, after, events }) =>
      defeatsIn(events) >= 3 && after.tally.wounds === before.tally.wounds,
  ),
];

const STOMP_FEATS = [
  feat(
    'Epicentre',
    `Hit ${STOMPED} zombies with one Stomp.`,
    ({ events }) => blowsBy(STOMP, events).length >= STOMPED,
  ),
  feat(
    'Flattened',
    'Defeat 3 zombies with one Stomp.',
    ({ events }) => blowsBy(STOMP, events).filter(isFatal).length >= 3,
  ),
  feat('Aftershock', "End a boss's phase and defeat a zombie in one Stomp.", ({ events }) => {
    const blows = blowsBy(STOMP, events);
    return blows.some(endsPhase) && blows.some((blow) => isFatal(blow) && !blow.zombie.kind.isBoss);
  }),
];

const GHOST_FEATS = [
  feat('Skewer', 'Pass through one zombie, and ram another down.', (move) =>
    ramsIn(afterPassing(move)).some((ram) => isFatal(ram) && !isOnTarget(ram, move)),
  ),
  feat('Haunting', 'Pass through a zombie, come back, and ram it down.', (move) =>
    ramsIn(afterPassing(move)).some((ram) => isFatal(ram) && isOnTarget(ram, move)),
  ),
  feat(
    'Far Side',
    `Pass through a zombie, and then take ${AFTER_GHOST} arrows.`,
    (move) => arrowsIn(afterPassing(move)).length >= AFTER_GHOST,
  ),
];

const BLOOM_FEATS = [
  feat('Full Bloom', `Make ${BLOOMED} arrows bloom at once.`, ({ events }) => {
    const bloom = events.slice(0, bloomIn(events)).findLast((event) => event.type === 'effect');
    return (bloom?.cells?.length ?? 0) >= BLOOMED;
  }),
  feat(
    'Second Crop',
    `Take ${RETAKEN} arrows, make them bloom, and take them again.`,
    ({ events }) => {
      const bloom = bloomIn(events);
      const taken = new Set(arrowsIn(events.slice(0, bloom)).map(cellKey));
      const again = new Set(arrowsIn(events.slice(bloom)).map(cellKey));
      return [...again].filter((key) => taken.has(key)).length >= RETAKEN;
    },
  ),
  feat(
    'Evergreen',
    `Take ${BLOOMING_ROUTE} arrows in a move in which you Bloom.`,
    ({ events }) => bloomIn(events) > 0 && arrowsIn(events).length >= BLOOMING_ROUTE,
  ),
];

export const POWER_FEATS: ReadonlyMap<Power, readonly Feat[]> = new Map([
  [SIGNPOST, SIGNPOST_FEATS],
  [HURL, HURL_FEATS],
  [BLINK, BLINK_FEATS],
  [STOMP, STOMP_FEATS],
  [GHOST, GHOST_FEATS],
  [BLOOM, BLOOM_FEATS],
]);

function isAimedAt(cell: Cell, { before }: Move): boolean {
  const { armed } = before.game.position;
  return armed !== undefined && sameCell(armed.cell, cell);
}

/** Whether a blow struck the zombie that the power was aimed at. */
function isOnTarget({ digit }: Blow, { before }: Move): boolean {
  const { position } = before.game;
  return position.armed !== undefined && zombieAt(position, position.armed.cell)?.digit === digit;
}

function afterLaidArrow(move: Move): Events {
  return following(move.events, (event) => event.type === 'take' && isAimedAt(event.cell, move));
}

/** A slide that passes through a zombie skips the zombie's tile. */
function afterPassing(move: Move): Events {
  return following(
    move.events,
    (event) =>
      event.type === 'slide' &&
      isAimedAt(neighbor(event.from, event.direction), move) &&
      !isAimedAt(event.to, move),
  );
}

/** The place of the event with which the Alien sets off. A cast that ends the battle has none. */
function launchIn(events: Events): number | undefined {
  const launch = events.findIndex(({ type }) => type === 'launch');
  return launch < 0 ? undefined : launch;
}

/** The place of the event in which the bloom adds its attack, or 0 if nothing has bloomed. */
function bloomIn(events: Events): number {
  return Math.max(
    0,
    events.findIndex((event) => event.type === 'gain' && event.cause.id === BLOOM.id),
  );
}
