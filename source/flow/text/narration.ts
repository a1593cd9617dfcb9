import { HEALTH, ROCK } from '../../content/objects/classic.ts';
import { FUEL } from '../../content/objects/terrain.ts';
import { objectAt } from '../../engine/board.ts';
import type { BoardObject, Definition } from '../../engine/definitions.ts';
import type { EventSnapshot, GameEvent } from '../../engine/events.ts';
import { EMPTY, TRAIL } from '../../engine/objects.ts';
import { type Position, type Zombie, zombieWithDigit } from '../../engine/position.ts';
import { isPowerLatest } from '../../engine/power.ts';
import { type Switch, undoSwitches } from '../../engine/switches.ts';
import type { Action } from '../../modes/actions.ts';
import type { Message, NarratedSnapshot } from '../frontend.ts';
import { crossfireIn } from './crossfire.ts';
import { keptIn } from './kept.ts';
import { cellText, plural } from './phrases.ts';
import { aimText } from './power.ts';

export function narrate(steps: readonly EventSnapshot[]): NarratedSnapshot[] {
  const events = steps.map(({ event }) => event);
  const end = steps.at(-1)?.position;
  const crossfire = end && crossfireIn(events, end);
  const kept = end && keptIn(events, end);
  return steps.map(({ event, position }) => {
    const striker = crossfire?.get(event);
    const message =
      event.type === 'hit' && striker
        ? crossfireMessage(event, striker, position)
        : event.type === 'gain' && kept?.includes(event)
          ? keptMessage(event)
          : messageOf(event, position);
    return { event, position, message };
  });
}

/** What the log says of an action that has no steps, given the position before it. */
export function actionMessage(
  action: Action,
  before: Position,
  power?: Definition,
): Message | undefined {
  const name = power?.name ?? 'The power';
  if (action.type === 'power')
    return { text: `${name} is armed ${aimText(action)}.`, isEcho: true };
  if (action.type === 'disarm' || (action.type === 'undo' && isPowerLatest(before)))
    return { text: `${name} is taken back.`, isEcho: true };
  if (action.type === 'switch') return switchMessage(action);
  if (action.type === 'restart') return { text: 'The board is back as it was.', tone: 'faint' };
  if (action.type !== 'undo') return undefined;
  const [undone] = undoSwitches(before);
  return undone ? switchMessage(undone) : { text: 'The first move is taken back.', tone: 'faint' };
}

function switchMessage({ cell, direction }: Switch): Message {
  return { text: `The arrow at ${cellText(cell)} points ${direction}.`, isEcho: true };
}

/** "Zombie 2", or "Hunter 2" in the campaign. */
export function zombieName(position: Position, digit: number): string {
  return `${zombieWithDigit(position, digit)?.kind.name ?? 'Zombie'} ${digit}`;
}

export function objectName(object: BoardObject): string {
  if (object === EMPTY) return 'nothing';
  if (object.id === HEALTH.id || object.id === FUEL.id) return object.name.toLowerCase();
  const name = object.name.toLowerCase();
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}${object.points ? ` pointing ${object.points}` : ''}`;
}

function messageOf(event: GameEvent, position: Position): Message | undefined {
  const { alien } = position;
  const name = (digit: number): string => zombieName(position, digit);
  switch (event.type) {
    case 'launch':
      return {
        text: `Turn ${position.turnNumber}: Alien sets off ${event.direction}.`,
        tone: 'good',
      };
    case 'power':
      return { text: `Alien uses ${event.power.name} ${aimText(event)}.`, tone: 'energy' };
    case 'boost':
      return {
        text: `${event.cause.name}: the next blow deals ${Math.abs(event.amount)} ${event.amount > 0 ? 'more' : 'less'}.`,
        tone: 'attack',
        isDetail: true,
      };
    case 'slide':
      return { text: `Alien slides to ${cellText(event.to)}.`, tone: 'faint', isDetail: true };
    case 'leap':
      return { text: `Alien leaps to ${cellText(event.to)}.`, tone: 'special' };
    case 'take':
      return undefined;
    case 'gain':
      return gainMessage(event, position);
    case 'hit':
      return hitMessage(event, position);
    case 'defeat':
      return { text: `${name(event.digit)} is defeated!`, tone: 'good' };
    case 'border':
      return { text: 'Alien meets the border.', tone: 'faint', isDetail: true };
    case 'bump':
      return {
        text: `Alien meets ${objectName(objectAt(position.board, event.cell) ?? ROCK)} at ${cellText(event.cell)}.`,
        isDetail: true,
      };
    case 'repel':
      return { text: `${name(event.digit)} holds its ground.`, tone: 'faint', isDetail: true };
    case 'uncover':
      return { text: `The rock hid ${objectName(event.object)}.`, tone: 'accent' };
    case 'stop':
      return { text: `Alien stops at ${cellText(event.cell)}.`, isDetail: true };
    case 'refill':
      return {
        text: `The trail grows back on ${plural(event.cells.length, 'tile')}.`,
        tone: 'faint',
        isDetail: true,
      };
    case 'slam':
      return { text: `${name(event.digit)} is slammed.`, tone: 'faint', isDetail: true };
    case 'walk': {
      const brief = `${name(event.digit)} ${event.isShoved ? 'is shoved' : 'steps'} ${event.direction}`;
      const { trampled } = event;
      const crushing =
        trampled === EMPTY || trampled === TRAIL ? '' : `, crushing ${objectName(trampled)}`;
      return {
        text: `${brief} to ${cellText(event.to)}${crushing}.`,
        brief: `${brief}${crushing && ` onto the ${trampled.name.toLowerCase()}`}.`,
        tone: 'faint',
        isDetail: true,
      };
    }
    case 'stay':
      return { text: `${name(event.digit)} is boxed in.`, isDetail: true };
    case 'miss':
      return {
        text: `${name(event.digit)} cannot reach the Alien.`,
        tone: 'faint',
        isDetail: true,
      };
    case 'wound': {
      const who =
        typeof event.by === 'number'
          ? `${name(event.by)} attacks for`
          : `${event.by.name}: Alien loses`;
      const blocked = event.absorbed > 0 ? ` (${event.absorbed} blocked)` : '';
      return { text: `${who} ${event.damage}${blocked}, ${alien.life} left.`, tone: 'bad' };
    }
    case 'effect':
      return {
        text: `${event.digit ? name(event.digit) : 'Alien'} ${event.text}.`,
        tone: 'special',
      };
  }
}

function keptMessage({ amount, cause }: Extract<GameEvent, { type: 'gain' }>): Message {
  return { text: `${cause.name}: Alien keeps ${amount} attack for its next move.`, tone: 'attack' };
}

function crossfireMessage(
  { digit, damage }: Extract<GameEvent, { type: 'hit' }>,
  striker: Zombie,
  position: Position,
): Message {
  const blow = `${zombieName(position, striker.digit)} also hits ${zombieName(position, digit)}`;
  const result =
    damage > 0
      ? ` for ${damage}, ${zombieWithDigit(position, digit)?.life} left`
      : ', but does no harm';
  return { text: `Crossfire: ${blow}${result}.`, tone: 'special' };
}

function gainMessage(
  { stat, amount, cause }: Extract<GameEvent, { type: 'gain' }>,
  { alien }: Position,
): Message {
  // No total is given, because the next turn's energy is not known yet.
  if (stat === 'energy') return { text: `Alien earns ${amount} energy.`, tone: 'energy' };
  const { points } = cause as Partial<BoardObject>;
  const source = points ? `Arrow steers the Alien ${points}` : cause.name;
  return {
    text: `${source}: ${stat} +${amount}, now ${alien[stat]}.`,
    brief: points && `${source}: attack ${alien.attack}.`,
    tone: stat === 'attack' ? 'attack' : 'good',
    isDetail: stat === 'attack',
  };
}

function hitMessage(
  { digit, force, damage, cause }: Extract<GameEvent, { type: 'hit' }>,
  position: Position,
): Message {
  const name = zombieName(position, digit);
  if (force === 0) return { text: `Alien rams ${name} with no attack.` };
  const zombie = zombieWithDigit(position, digit);
  if (damage === 0 && zombie?.life === zombie?.kind.lifeFloor?.(zombie))
    return {
      text: `${name} can lose no more in this move.`,
      tone: 'accent',
      isDetail: cause !== undefined,
    };
  if (damage === 0) {
    return { text: `${name} shrugs off the ${cause?.name ?? 'ram'}.`, tone: 'accent' };
  }
  const blow = cause ? `${cause.name}: ${name} loses ${damage}` : `Alien rams ${name} for ${force}`;
  return {
    text: `${blow}, ${zombie?.life} left.`,
    tone: cause ? 'special' : 'attack',
  };
}
