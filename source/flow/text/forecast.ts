import { objectAt } from '../../engine/board.ts';
import { lifeAtStake } from '../../engine/combat.ts';
import type { Cell, Direction } from '../../engine/grid.ts';
import { type Alien, type Position, type Zombie, zombieWithDigit } from '../../engine/position.ts';
import { type Forecast, forecast, type ZombieDamage } from '../../solver/forecast.ts';
import type { Range } from '../../solver/range.ts';
import type { Message, Tone } from '../frontend.ts';
import { memoized, weaklyMemoized } from '../memoized.ts';
import { atDeparture } from '../queries.ts';
import { type Account, accountOf } from './account.ts';
import { zombieName } from './narration.ts';
import { capitalize, signed } from './phrases.ts';

/** A forecast with its words. */
export interface DescribedForecast extends Forecast {
  /** The position as the Alien sets off, when an armed power has been cast, and its cell then. */
  readonly departure: Position;
  readonly start: Cell;
  /** Only those that can be pointed before the move. */
  readonly arrows: readonly Cell[];
  readonly sentence: string;
  /** What happens to the zombies, from the longest wording to the shortest. */
  readonly results: readonly Message[];
  /** What happens to the Alien's life. It ends in ? if it is the worst of several cases. */
  readonly cost: Message;
  /** Luck has a say in someone's life, so the account is of the worst case. */
  readonly isLucky: boolean;
  /** It is worked out when it is first asked for, since only the aimed move shows one. */
  account(): Account;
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

export function described(
  seen: Forecast,
  position: Position,
  departure = atDeparture(position),
): DescribedForecast {
  const { aftermath } = seen;
  let account: Account | undefined;
  return {
    ...seen,
    isLucky: [seen.damage, aftermath?.life].some((range) => range?.min !== range?.max),
    account: () => (account ??= aftermath ? accountOf(position, aftermath.worst) : new Map()),
    departure,
    start: departure.alien.cell,
    arrows: seen.arrows.filter((cell) => objectAt(departure.board, cell)?.points),
    sentence: sentenceOf(seen, position),
    results: resultsOf(seen, position),
    cost: costOf(seen, position),
  };
}

/** The life that a move leaves the Alien or a zombie with, if it may differ from the present one. */
export function changedLifeOf(
  fighter: Alien | Zombie,
  seen: Forecast | undefined,
): Range | undefined {
  if (!seen?.aftermath) return undefined;
  const { life, worst } = seen.aftermath;
  if (!('digit' in fighter))
    return life.min === fighter.life && life.max === fighter.life ? undefined : life;
  const loss = seen.zombieDamage.find(({ digit }) => digit === fighter.digit);
  if (!loss) return undefined;
  const [min, max] = [fighter.life - loss.damage.max, fighter.life - loss.damage.min];
  if (loss.falls === 'surely') return { min: 0, max: 0 };
  if (min > 0 || loss.falls === 'maybe') return { min: Math.max(0, min), max: Math.max(1, max) };
  // It is healed between two blows, and so loses more life than it has now.
  const healed = zombieWithDigit(worst.position, fighter.digit)?.life ?? 0;
  return { min: healed, max: healed };
}

/** The boss, if its phase makes nothing of a ram. A ram that comes after the phase has ended is not blocked. */
function blockerOf({ route, zombieDamage }: Forecast, position: Position): Zombie | undefined {
  const boss = position.zombies.find(({ kind }) => kind.isBoss);
  const lost = zombieDamage.find(({ digit }) => digit === boss?.digit)?.damage.max ?? 0;
  if (!boss || lost >= lifeAtStake(boss)) return undefined;
  const isBlocked = route.some(
    (event) =>
      event.type === 'hit' && event.digit === boss.digit && event.force > 0 && event.damage === 0,
  );
  return isBlocked ? boss : undefined;
}

function resultsOf(seen: Forecast, position: Position): Message[] {
  const inTone = (tone: Tone, ...wordings: string[]): Message[] =>
    wordings.map((text) => ({ text, tone }));
  if (seen.isSketch) return inTone('faint', 'looking ahead…', '…');
  if (!seen.isComplete) return inTone('faint', 'too many ties', 'unknown');
  if (seen.wins === 'surely') return inTone('accent', 'VICTORY');
  const isBlocked = blockerOf(seen, position) !== undefined;
  if (seen.zombieDamage.length === 0) {
    if (isBlocked) return inTone('faint', 'ram blocked', 'blocked');
    // Beside a loss of life, "no hit" would be read as a hit on the Alien.
    const end = endOf(seen, position) ?? 'deal 0';
    return inTone('faint', end, 'deal 0');
  }
  const { min, max } = seen.damage;
  // Where room is short, a plus says that luck may add to it.
  const [dealt, least] = [spelled(seen.damage), min === max ? String(max) : `${min}+`];
  const count = seen.zombieDamage.filter(({ falls }) => falls === 'surely').length;
  const fallen = count > 1 ? `KO×${count}` : 'KO';
  if (isBlocked) {
    const rest = count > 0 ? [`${fallen}, ram blocked`, `${fallen}, blocked`] : ['ram blocked'];
    return inTone(
      'attack',
      `deal ${dealt}${count > 0 ? `, ${fallen}` : ''}, ram blocked`,
      ...rest,
      'blocked',
    );
  }
  const boss = position.zombies.find(({ kind }) => kind.isBoss);
  if (boss && !seen.zombieDamage.some(({ digit }) => digit === boss.digit))
    return inTone('attack', `deal ${dealt}, boss 0`, `deal ${least} boss 0`, 'boss 0');
  // A number never goes without its word, for it would be taken for the Alien's loss.
  return count > 0
    ? inTone('accent', `deal ${dealt}, ${fallen}`, `deal ${least} ${fallen}`, fallen)
    : inTone('attack', `deal ${dealt}`, `deal ${least}`, 'hits');
}

function costOf({ aftermath, wounds, dies, wins }: Forecast, position: Position): Message {
  const isUnhurt = wounds.max === 0;
  if (!aftermath || (isUnhurt && (wins === 'surely' || !position.rules.zombiesAct)))
    return { text: '' };
  if (dies !== 'never') return { text: dies === 'surely' ? 'DEFEAT' : 'DEFEAT?', tone: 'bad' };
  const { life } = position.alien;
  const [worst, best] = [aftermath.life.min - life, aftermath.life.max - life];
  // Green is for a move that does no harm, even where healing would outweigh it.
  const tone = isUnhurt ? 'good' : worst < 0 ? 'bad' : 'plain';
  if (worst === 0 && isUnhurt) return { text: 'safe', tone };
  return { text: `${signed(worst)}${worst === best ? '' : '?'}`, tone };
}

function endOf({ route }: Forecast, { board }: Position): string | undefined {
  const last = route.findLast(({ type }) => type !== 'gain');
  if (last?.type === 'repel')
    return route.findLast((event) => event.type === 'hit')?.force ? 'blocked' : 'rams for 0';
  return last?.type === 'bump'
    ? `meets a ${objectAt(board, last.cell)?.name.toLowerCase()}`
    : undefined;
}

function sentenceOf(seen: Forecast, position: Position): string {
  if (seen.isSketch) return 'Looking ahead…';
  if (!seen.isComplete) return 'Too many tied pods to foresee.';
  const { healing, wounds, wins, dies } = seen;
  const blocker = wins === 'surely' ? undefined : blockerOf(seen, position);
  const clauses = [
    blocker && `this phase of the ${blocker.kind.name} blocks your ram`,
    ...seen.zombieDamage.map((lifeCost) => damageClause(lifeCost, position)),
    seen.zombieDamage.length === 0 && !blocker && (endOf(seen, position) ?? 'no hit'),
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
