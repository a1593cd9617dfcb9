import type { Definition } from '../../engine/definitions.ts';
import type { GameEvent } from '../../engine/events.ts';
import { DEFINITION, OBJECT } from './definitions.ts';
import {
  after,
  CELL,
  DIRECTION,
  type Field,
  flag,
  listOf,
  NUMBER,
  oneOf,
  optional,
  SIGNED_NUMBER,
  TEXT,
  typedLine,
} from './fields.ts';

const DIGIT = after('zombie', NUMBER);

/** A zombie's digit, or whatever else has hurt the Alien. */
const ATTACKER: Field<number | Definition> = {
  write: (by, writing) =>
    typeof by === 'number' ? DIGIT.write(by, writing) : `by ${DEFINITION.write(by, writing)}`,
  read: (line, reading) => (line.skip('by') ? DEFINITION : DIGIT).read(line, reading),
};

/** Stored replays hold these, so a type or a word may be added here, but never taken away. */
export const EVENT_LINE = typedLine<GameEvent>({
  launch: { direction: DIRECTION, switches: after('switches', NUMBER) },
  power: { power: DEFINITION, cell: after('at', CELL), direction: optional('towards', DIRECTION) },
  slide: {
    direction: DIRECTION,
    from: after('from', CELL),
    to: after('to', CELL),
    object: after('onto', OBJECT),
  },
  leap: { from: after('from', CELL), to: after('to', CELL) },
  take: { object: OBJECT, cell: after('at', CELL) },
  gain: {
    amount: NUMBER,
    stat: oneOf('what is gained', ['attack', 'life', 'energy', 'shield']),
    cause: after('by', DEFINITION),
  },
  boost: { amount: SIGNED_NUMBER, cause: after('by', DEFINITION) },
  hit: {
    digit: DIGIT,
    cell: after('at', CELL),
    force: after('force', NUMBER),
    damage: after('damage', NUMBER),
    cause: optional('by', DEFINITION),
  },
  defeat: { digit: DIGIT, cell: after('at', CELL) },
  border: { direction: DIRECTION },
  bump: { direction: DIRECTION, cell: after('at', CELL) },
  repel: { digit: DIGIT, direction: DIRECTION },
  uncover: { object: OBJECT, cell: after('at', CELL) },
  stop: { cell: after('at', CELL) },
  refill: { cells: listOf(CELL) },
  walk: {
    digit: DIGIT,
    direction: DIRECTION,
    to: after('to', CELL),
    trampled: after('onto', OBJECT),
    isShoved: flag('shoved'),
  },
  slam: { digit: DIGIT, cell: after('at', CELL) },
  stay: { digit: DIGIT },
  miss: { digit: DIGIT },
  wound: { damage: NUMBER, absorbed: after('absorbed', NUMBER), by: ATTACKER },
  effect: { digit: optional('zombie', NUMBER), text: TEXT, cells: optional('at', listOf(CELL)) },
});
