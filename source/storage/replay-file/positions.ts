// Writes and reads a position as its changes from the one before.

import {
  type Board,
  makeBoard,
  SIDE_LIMITS,
  type Size,
  sizeOf,
  withObject,
} from '../../engine/board.ts';
import type { BoardObject, ZombieKind } from '../../engine/definitions.ts';
import { EMPTY } from '../../engine/objects.ts';
import {
  type Alien,
  type ArmedPower,
  type Intent,
  MAX_ZOMBIES,
  makeAlien,
  makeZombie,
  type Position,
  type SwitchedArrow,
  type Zombie,
  zombieWithDigit,
} from '../../engine/position.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import type { FileLine } from '../board-file/lines.ts';
import { writeCell } from '../board-file/numbers.ts';
import { changeLines, type Properties, withChange } from './changes.ts';
import { KIND, OBJECT } from './definitions.ts';
import {
  after,
  CELL,
  DIRECTION,
  inOrder,
  listOf,
  NUMBER,
  optional,
  orNone,
  type Reading,
  TEXT,
  type Writing,
  YES_OR_NO,
} from './fields.ts';

/** A zombie with its life floor recorded, since a replay has no rules to compute it. */
export interface RecordedZombie extends Zombie {
  readonly lifeFloor: number;
}

/** The rest of a position, with the answers that a screen would otherwise get from the rules. */
interface Battle extends Pick<Position, 'turnNumber' | 'switched' | 'armed'> {
  readonly zombiesAct: boolean;
  readonly marked: number | undefined;
  readonly isWon: boolean;
}

const ALIEN: Properties<Alien> = {
  cell: ['at', CELL],
  life: ['life', NUMBER],
  startLife: ['start-life', NUMBER],
  maxLife: ['life-limit', NUMBER],
  attack: ['attack', NUMBER],
  energy: ['energy', NUMBER],
  shield: ['shield', NUMBER],
  cargo: ['cargo', NUMBER],
  recharge: ['recharge', NUMBER],
};

const INTENT = inOrder<Intent>({
  text: TEXT,
  rule: after('rule', TEXT),
  phase: after('phase', NUMBER),
  facing: after('facing', DIRECTION),
  shieldedSide: optional('shielded', DIRECTION),
  target: optional('target', CELL),
  path: after('path', listOf(CELL)),
});

const ZOMBIE: Properties<Omit<RecordedZombie, 'digit'>> = {
  kind: ['kind', KIND],
  cell: ['at', CELL],
  life: ['life', NUMBER],
  startLife: ['start-life', NUMBER],
  lifeFloor: ['floor', NUMBER],
  attack: ['attack', NUMBER],
  range: ['range', NUMBER],
  intent: ['intent', orNone(INTENT)],
  isFrozen: ['frozen', YES_OR_NO],
  wasFrozen: ['thawing', YES_OR_NO],
  isSummoned: ['summoned', YES_OR_NO],
};

const BATTLE: Properties<Battle> = {
  turnNumber: ['turn', NUMBER],
  switched: ['switched', listOf(inOrder<SwitchedArrow>({ cell: CELL, from: DIRECTION }))],
  armed: [
    'armed',
    orNone(
      inOrder<ArmedPower>({
        cell: CELL,
        direction: optional('towards', DIRECTION),
        switchesBefore: after('after', NUMBER),
      }),
    ),
  ],
  zombiesAct: ['zombies-act', YES_OR_NO],
  marked: ['marked', orNone(NUMBER)],
  isWon: ['won', YES_OR_NO],
};

export function positionLines(
  last: Position | undefined,
  now: Position,
  writing: Writing,
): string[] {
  const before = last && canGrowInto(last, now) ? last : undefined;
  const { rows, columns } = sizeOf(now.board);
  return [
    ...(before ? [] : [`board ${rows} ${columns}`]),
    ...cellLines(before?.board, now.board, writing),
    ...changeLines('alien', ALIEN, [before?.alien, now.alien], writing),
    ...now.zombies.flatMap((zombie) => {
      const earlier = before && zombieWithDigit(before, zombie.digit);
      const pair = [earlier && withFloor(earlier), withFloor(zombie)] as const;
      return changeLines(`zombie ${zombie.digit}`, ZOMBIE, pair, writing);
    }),
    ...changeLines('battle', BATTLE, [before && battleOf(before), battleOf(now)], writing),
  ];
}

/** Change lines cannot remove a zombie or resize the board. Such a position is written in full. */
function canGrowInto(before: Position, after: Position): boolean {
  const [old, wanted] = [sizeOf(before.board), sizeOf(after.board)];
  return (
    old.rows === wanted.rows &&
    old.columns === wanted.columns &&
    before.zombies.every(({ digit }) => zombieWithDigit(after, digit))
  );
}

/** A line for each run of changed cells in a row. */
function cellLines(before: Board | undefined, after: Board, writing: Writing): string[] {
  const lines: string[] = [];
  after.forEach((objects, row) => {
    const isChanged = (column: number): boolean => objects[column] !== before?.[row]?.[column];
    if (objects === before?.[row]) return;
    objects.forEach((object, column) => {
      if (!isChanged(column)) return;
      const start = isChanged(column - 1) ? lines.pop() : `cells ${writeCell({ row, column })}`;
      lines.push(`${start} ${OBJECT.write(object, writing)}`);
    });
  });
  return lines;
}

function withFloor(zombie: Zombie): RecordedZombie {
  return { lifeFloor: zombie.kind.lifeFloor?.(zombie) ?? 0, ...zombie };
}

function battleOf(position: Position): Battle {
  const { turnNumber, switched, armed, rules } = position;
  const { objective, zombiesAct } = rules;
  const isWon = objective.isWon(position);
  return { turnNumber, switched, armed, zombiesAct, marked: objective.marked, isWon };
}

/** The position after a line. Nothing if the line is about something else. */
export function positionAfter(
  position: Position,
  line: FileLine,
  reading: Reading,
): Position | undefined {
  switch (line.keyword) {
    case 'board': {
      const side = (name: string): number => line.integer(name, SIDE_LIMITS.min, SIDE_LIMITS.max);
      return blankPosition({ rows: side('the height'), columns: side('the width') });
    }
    case 'cells':
      return { ...position, board: withCells(position.board, line, reading) };
    case 'alien':
      return { ...position, alien: withChange(position.alien, ALIEN, line, reading) };
    case 'zombie':
      return { ...position, zombies: withZombieChanged(position, line, reading) };
    case 'battle': {
      const battle = withChange(battleOf(position), BATTLE, line, reading);
      const { turnNumber, switched, armed } = battle;
      return { ...position, turnNumber, switched, armed, rules: standInRules(battle) };
    }
    default:
      return undefined;
  }
}

function withCells(board: Board, line: FileLine, reading: Reading): Board {
  const { row, column } = CELL.read(line, reading);
  const objects = listOf(OBJECT).read(line, reading);
  if (column + objects.length > reading.size.columns) line.fail('the row is too long.');
  const put = (changed: Board, object: BoardObject, index: number): Board =>
    withObject(changed, { row, column: column + index }, object);
  return objects.reduce(put, board);
}

function withZombieChanged(position: Position, line: FileLine, reading: Reading): Zombie[] {
  const digit = line.integer("the zombie's digit", 1, MAX_ZOMBIES);
  const known = zombieWithDigit(position, digit);
  if (!known && line.words[2] !== 'kind') line.fail(`zombie ${digit} has no kind yet.`);
  const zombie =
    known ?? makeZombie({} as ZombieKind, CORNER, { digit, life: 0, attack: 0, range: 0 });
  const changed = withChange(zombie as RecordedZombie, ZOMBIE, line, reading) as RecordedZombie;
  const others = position.zombies.filter((other) => other !== known);
  return [...others, changed].sort((a, b) => a.digit - b.digit);
}

const CORNER = { row: 0, column: 0 };

export function blankPosition(size: Size): Position {
  return {
    rules: standInRules({ zombiesAct: false, marked: undefined, isWon: false }),
    board: makeBoard(size, () => EMPTY),
    alien: makeAlien(CORNER, 0),
    zombies: [],
    switched: [],
    armed: undefined,
    turnNumber: 1,
  };
}

/** Makes stand-in rules, which only give back the answers that were recorded. */
function standInRules({
  zombiesAct,
  marked,
  isWon,
}: Pick<Battle, 'zombiesAct' | 'marked' | 'isWon'>): Rules {
  return makeRules({
    objective: { id: 'recorded', name: '', description: '', on: {}, marked, isWon: () => isWon },
    zombiesAct,
    growth: [],
    underRocks: [],
    hideable: [],
    traits: [],
    hasDeterministicReply: false,
    tiesGoAgainstPlayer: false,
  });
}
