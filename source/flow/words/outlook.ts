import { type Cell, DIRECTIONS, type Direction } from '../../engine/grid.ts';
import { type Position, zombieNumbered } from '../../engine/position.ts';
import { type Forecast, forecast, type Range, type Toll } from '../../solver/forecast.ts';
import type { Note } from '../port.ts';
import { isPeaceful } from '../sight.ts';
import { zombieName } from './narration.ts';
import { capital } from './phrases.ts';

/** A forecast with its words. */
export interface Outlook extends Forecast {
  /** The arrows on the route, in order. */
  readonly arrows: readonly Cell[];
  readonly sentence: string;
  /** What happens to the zombies, from the longest wording to the shortest. */
  readonly deeds: readonly Note[];
  /** What happens to the Alien's life. */
  readonly cost: Note;
}

const known = new WeakMap<Position, Readonly<Record<Direction, Outlook>>>();

export function outlooksOf(position: Position): Readonly<Record<Direction, Outlook>> {
  const outlooks =
    known.get(position) ??
    (Object.fromEntries(DIRECTIONS.map((way) => [way, outlookOf(position, way)])) as Record<
      Direction,
      Outlook
    >);
  known.set(position, outlooks);
  return outlooks;
}

function outlookOf(position: Position, direction: Direction): Outlook {
  const seen = forecast(position, direction);
  const arrows = seen.route.flatMap((event) =>
    event.type === 'slide' && event.item.points ? [event.to] : [],
  );
  return {
    ...seen,
    arrows,
    sentence: sentenceOf(seen, position),
    deeds: deedsOf(seen, position),
    cost: costOf(seen, position),
  };
}

function deedsOf(seen: Forecast, position: Position): Note[] {
  if (!seen.isComplete) return [{ text: 'too many ties', hue: 'faint' }];
  if (seen.wins === 'surely') return [{ text: 'VICTORY', hue: 'green' }];
  if (seen.tolls.length === 0) return [{ text: endOf(seen), hue: 'faint' }];
  const each = seen.tolls.map(({ digit, damage, falls }) => {
    const loss = { surely: 'KO', maybe: 'KO?', never: signed('-', damage) }[falls];
    return `${zombieNumbered(position, digit)?.kind.glyph}${digit} ${loss}`;
  });
  const falling = seen.tolls.filter(({ falls }) => falls === 'surely').length;
  const total = signed('-', seen.damage);
  const wordings = [
    each.join(', '),
    each.join(' '),
    falling > 0 ? `${falling} KO, ${total}` : `${each.length} hurt, ${total}`,
    total,
  ];
  return wordings.map((text) => ({ text, hue: falling > 0 ? 'green' : 'cyan' }));
}

function costOf({ healing, wounds, dies, wins, isComplete }: Forecast, position: Position): Note {
  if (!isComplete || wins === 'surely' || isPeaceful(position)) return { text: '' };
  if (dies !== 'never') return { text: dies === 'surely' ? 'DEFEAT' : 'may fall!', hue: 'red' };
  const parts = [healing.most > 0 && signed('+', healing), wounds.most > 0 && signed('-', wounds)];
  return {
    text: parts.filter(Boolean).join(', ') || 'safe',
    hue: wounds.most > healing.least ? 'red' : 'green',
  };
}

function endOf({ route }: Forecast): string {
  const last = route.at(-1)?.type;
  if (last === 'repel') return 'rams for 0';
  return last === 'bump' ? 'meets a rock' : 'no hit';
}

function sentenceOf(seen: Forecast, position: Position): string {
  if (!seen.isComplete) return 'Too many tied pods to foresee.';
  const { healing, wounds, wins, dies } = seen;
  const clauses = [
    ...seen.tolls.map((toll) => tollClause(toll, position)),
    seen.tolls.length === 0 && endOf(seen),
    healing.most > 0 && `you gain ${spelled(healing)} life`,
    wounds.most > 0 && `you lose ${spelled(wounds)} life`,
    wounds.most === 0 && wins !== 'surely' && !isPeaceful(position) && 'you are safe',
    wins !== 'never' && (wins === 'surely' ? 'you win' : 'you may win'),
    dies !== 'never' && (dies === 'surely' ? 'you fall' : 'you may fall'),
  ];
  return `${capital(clauses.filter(Boolean).join('; '))}.`;
}

function tollClause({ digit, damage, falls }: Toll, position: Position): string {
  const name = zombieName(position, digit);
  if (falls === 'surely') return `${name} falls`;
  return `${name} loses ${spelled(damage)}${falls === 'maybe' ? ' and may fall' : ''}`;
}

function spelled({ least, most }: Range): string {
  return least === most ? String(most) : `${least} to ${most}`;
}

/** As in "-8", "0..-8" or "-11..-19". */
function signed(sign: '+' | '-', { least, most }: Range): string {
  return least === most ? sign + most : `${least && sign + least}..${sign}${most}`;
}
