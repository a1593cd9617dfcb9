import { type Cell, DIRECTIONS, type Direction } from '../../engine/grid.ts';
import { type Position, zombieWithDigit } from '../../engine/position.ts';
import { type Forecast, forecast, type Range, type ZombieDamage } from '../../solver/forecast.ts';
import type { Message } from '../frontend.ts';
import { zombieName } from './narration.ts';
import { capitalize } from './phrases.ts';

/** A forecast with its words. */
export interface DescribedForecast extends Forecast {
  /** The arrows on the route, in order. */
  readonly arrows: readonly Cell[];
  readonly sentence: string;
  /** What happens to the zombies, from the longest wording to the shortest. */
  readonly outcomes: readonly Message[];
  /** What happens to the Alien's life. */
  readonly cost: Message;
}

const known = new WeakMap<Position, Readonly<Record<Direction, DescribedForecast>>>();

export function forecastsOf(position: Position): Readonly<Record<Direction, DescribedForecast>> {
  const forecasts =
    known.get(position) ??
    (Object.fromEntries(DIRECTIONS.map((way) => [way, describeForecast(position, way)])) as Record<
      Direction,
      DescribedForecast
    >);
  known.set(position, forecasts);
  return forecasts;
}

function describeForecast(position: Position, direction: Direction): DescribedForecast {
  const seen = forecast(position, direction);
  const arrows = seen.route.flatMap((event) =>
    event.type === 'slide' && event.object.points ? [event.to] : [],
  );
  return {
    ...seen,
    arrows,
    sentence: sentenceOf(seen, position),
    outcomes: outcomesOf(seen, position),
    cost: costOf(seen, position),
  };
}

function outcomesOf(seen: Forecast, position: Position): Message[] {
  if (!seen.isComplete) return [{ text: 'too many ties', hue: 'faint' }];
  if (seen.wins === 'surely') return [{ text: 'VICTORY', hue: 'green' }];
  if (seen.zombieDamage.length === 0) return [{ text: endOf(seen), hue: 'faint' }];
  const each = seen.zombieDamage.map(({ digit, damage, falls }) => {
    const loss = { surely: 'KO', maybe: 'KO?', never: signed('-', damage) }[falls];
    return `${zombieWithDigit(position, digit)?.kind.glyph}${digit} ${loss}`;
  });
  const falling = seen.zombieDamage.filter(({ falls }) => falls === 'surely').length;
  const total = signed('-', seen.damage);
  const wordings = [
    each.join(', '),
    each.join(' '),
    falling > 0 ? `${falling} KO, ${total}` : `${each.length} hurt, ${total}`,
    total,
  ];
  return wordings.map((text) => ({ text, hue: falling > 0 ? 'green' : 'cyan' }));
}

function costOf(
  { healing, wounds, dies, wins, isComplete }: Forecast,
  position: Position,
): Message {
  if (!isComplete || wins === 'surely') return { text: '' };
  if (dies !== 'never') return { text: dies === 'surely' ? 'DEFEAT' : 'may fall!', hue: 'red' };
  if (!position.rules.zombiesAct && wounds.max === 0) return { text: '' };
  const parts = [healing.max > 0 && signed('+', healing), wounds.max > 0 && signed('-', wounds)];
  return {
    text: parts.filter(Boolean).join(', ') || 'safe',
    hue: wounds.max > healing.min ? 'red' : 'green',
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
    ...seen.zombieDamage.map((lifeCost) => damageClause(lifeCost, position)),
    seen.zombieDamage.length === 0 && endOf(seen),
    healing.max > 0 && `you gain ${spelled(healing)} life`,
    wounds.max > 0 && `you lose ${spelled(wounds)} life`,
    wounds.max === 0 && wins !== 'surely' && position.rules.zombiesAct && 'you are safe',
    wins !== 'never' && (wins === 'surely' ? 'you win' : 'you may win'),
    dies !== 'never' && (dies === 'surely' ? 'you fall' : 'you may fall'),
  ];
  return `${capitalize(clauses.filter(Boolean).join('; '))}.`;
}

function damageClause({ digit, damage, falls }: ZombieDamage, position: Position): string {
  const name = zombieName(position, digit);
  if (falls === 'surely') return `${name} falls`;
  return `${name} loses ${spelled(damage)}${falls === 'maybe' ? ' and may fall' : ''}`;
}

function spelled({ min, max }: Range): string {
  return min === max ? String(max) : `${min} to ${max}`;
}

/** As in "-8", "0..-8" or "-11..-19". */
function signed(sign: '+' | '-', { min, max }: Range): string {
  return min === max ? sign + max : `${min && sign + min}..${sign}${max}`;
}
