import { objectAt } from '../../engine/board.ts';
import { type Cell, cellKey, type Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { type Forecast, forecast, type Range, type ZombieDamage } from '../../solver/forecast.ts';
import type { Message, Tone } from '../frontend.ts';
import { memoized, weaklyMemoized } from '../memoized.ts';
import { zombieName } from './narration.ts';
import { capitalize } from './phrases.ts';

/** A forecast with its words. */
export interface DescribedForecast extends Forecast {
  readonly start: Cell;
  /** The arrows on the route, in order. */
  readonly arrows: readonly Cell[];
  readonly sentence: string;
  /** What happens to the zombies, from the longest wording to the shortest. */
  readonly results: readonly Message[];
  /** What happens to the Alien's life, likewise from the longest wording to the shortest. */
  readonly costs: readonly Message[];
}

/** The most events in a quick forecast. Only a huge route, or many tied pods, takes more. */
const SKETCH_LIMIT = 1000;

const forecastsIn = weaklyMemoized((position: Position) => ({
  quick: memoized((way: Direction) => described(forecast(position, way, SKETCH_LIMIT), position)),
  whole: memoized((way: Direction) => described(forecast(position, way), position)),
}));

/** The whole forecast, or only its start if computing all of it would delay a key press. */
export function quickForecastOf(position: Position, direction: Direction): DescribedForecast {
  return forecastsIn(position).quick(direction);
}

export function forecastOf(position: Position, direction: Direction): DescribedForecast {
  const quick = quickForecastOf(position, direction);
  return quick.isSketch ? forecastsIn(position).whole(direction) : quick;
}

export function described(seen: Forecast, position: Position): DescribedForecast {
  return {
    start: position.alien.cell,
    arrows: arrowsOn(seen),
    sentence: sentenceOf(seen, position),
    results: resultsOf(seen, position),
    costs: costsOf(seen, position),
    ...seen,
  };
}

/** An arrow that survives its use is reached twice, but can be switched only once. */
function arrowsOn({ route }: Forecast): Cell[] {
  const arrows = new Map<number, Cell>();
  for (const event of route)
    if (event.type === 'slide' && event.object.points) arrows.set(cellKey(event.to), event.to);
  return [...arrows.values()];
}

function resultsOf(seen: Forecast, position: Position): Message[] {
  const inTone = (tone: Tone, ...wordings: string[]): Message[] =>
    wordings.map((text) => ({ text, tone }));
  if (seen.isSketch) return inTone('faint', 'looking ahead…', '…');
  if (!seen.isComplete) return inTone('faint', 'too many ties', 'unknown');
  if (seen.wins === 'surely') return inTone('good', 'VICTORY');
  if (seen.zombieDamage.length === 0)
    return inTone(
      'faint',
      endOf(seen, position),
      endOf(seen, position).replace('meets a ', ''),
      'no hit',
    );
  const { min, max } = seen.damage;
  const dealt = min === max ? String(max) : `${min}..${max}`;
  const count = seen.zombieDamage.filter(({ falls }) => falls === 'surely').length;
  const fallen = count > 1 ? `KO×${count}` : 'KO';
  return count > 0
    ? inTone('good', `deal ${dealt}, ${fallen}`, `${dealt}, ${fallen}`, fallen)
    : inTone('attack', `deal ${dealt}`, dealt);
}

function costsOf(
  { healing, wounds, dies, wins, isComplete }: Forecast,
  position: Position,
): Message[] {
  if (!isComplete || wins === 'surely') return [{ text: '' }];
  if (dies !== 'never') return [{ text: dies === 'surely' ? 'DEFEAT' : 'may fall', tone: 'bad' }];
  if (!position.rules.zombiesAct && wounds.max === 0) return [{ text: '' }];
  const parts = [healing.max > 0 && signed('+', healing), wounds.max > 0 && signed('-', wounds)];
  const tone = wounds.max > healing.min ? 'bad' : 'good';
  const worst = healing.min - wounds.max;
  const isSure = healing.min === healing.max && wounds.min === wounds.max;
  // The short form shows the change of life in the worst case.
  const net = `${worst > 0 ? '+' : ''}${worst}${isSure ? '' : '?'}`;
  const whole = parts.filter(Boolean).join(', ');
  return (whole ? [whole, net] : ['safe']).map((text) => ({ text, tone }));
}

function endOf({ route }: Forecast, { board }: Position): string {
  const last = route.findLast(({ type }) => type !== 'gain');
  if (last?.type === 'repel')
    return route.findLast((event) => event.type === 'hit')?.force ? 'blocked' : 'rams for 0';
  return last?.type === 'bump'
    ? `meets a ${objectAt(board, last.cell)?.name.toLowerCase()}`
    : 'no hit';
}

function sentenceOf(seen: Forecast, position: Position): string {
  if (seen.isSketch) return 'Looking ahead…';
  if (!seen.isComplete) return 'Too many tied pods to foresee.';
  const { healing, wounds, wins, dies } = seen;
  const clauses = [
    ...seen.zombieDamage.map((lifeCost) => damageClause(lifeCost, position)),
    seen.zombieDamage.length === 0 && endOf(seen, position),
    wins === 'surely' && lastWords(seen, position),
    healing.max > 0 && `you gain ${spelled(healing)} life`,
    wounds.max > 0 && `you lose ${spelled(wounds)} life`,
    wounds.max === 0 && wins !== 'surely' && position.rules.zombiesAct && 'you are safe',
    wins !== 'never' && (wins === 'surely' ? 'you win' : 'you may win'),
    dies !== 'never' && (dies === 'surely' ? 'you fall' : 'you may fall'),
  ];
  return `${capitalize(clauses.filter(Boolean).join('; '))}.`;
}

/** Explains a win that ends without a blow, as when the last zombie flees. */
function lastWords({ events }: Forecast, position: Position): string | false {
  const last = events?.at(-1);
  return (
    last?.type === 'effect' &&
    last.digit !== undefined &&
    `${zombieName(position, last.digit)} ${last.text}`
  );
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
