import { type Cell, cellKey, distance, sameCell } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import {
  EMPTY,
  isAlive,
  objectAt,
  shownThreatAt,
  zombieAt,
  zombieWithDigit,
} from '../../flow/queries.ts';
import { changedLifeOf, type DescribedForecast } from '../../flow/text/forecast.ts';
import { captionsAt, headlineAt } from '../animation/captions.ts';
import { effectsAt } from '../animation/effects.ts';
import {
  growthOf,
  type Moment,
  objectUnderAlien,
  placeOfAlien,
  placeOfZombie,
  struckCells,
  tintOf,
} from '../animation/moment.ts';
import { DANGER_MARKS, dangerLevel, SWITCHED_MARK, shortNumber, variantMarkOf } from '../marks.ts';
import { cellsInView, isInView, type Region } from './camera.ts';
import type { Danger, DisplayList, Intent, Label, Tile, ZombieFigure } from './display-list.ts';
import { departureOf, powerMarkOf, shownPosition } from './power.ts';
import { type Route, routeOf } from './route.ts';

/** All that decides what a board shows. */
export interface BoardView {
  readonly position: Position;
  /** The ids of the ground's art and the Alien's. */
  readonly ground: string;
  readonly alien: string;
  /** The id of the Alien's power, and the tiles that it may be aimed at while it is being aimed. */
  readonly power?: string;
  readonly targets?: readonly Cell[];
  /** The move whose route is lit. */
  readonly forecast?: DescribedForecast;
  readonly showsThreats?: boolean;
  /** The digit of a zombie, to show its threat alone. */
  readonly pointedAt?: number;
  readonly cursor?: Cell;
  /** While a turn is being shown. */
  readonly moment?: Moment;
}

/** The display list for the part of a board that is in view. */
export function describeBoard(planned: BoardView, region: Region): DisplayList {
  const view = { ...planned, position: shownPosition(planned) };
  const { position, ground, forecast, cursor, moment, pointedAt } = view;
  const { cell, life, startLife } = position.alien;
  const route = forecast && !moment ? visiblePart(routeOf(forecast), region) : undefined;
  const departure = departureOf(planned);
  const tiles = tilesOf(view, region, route, departure);
  const zombies = position.zombies.filter(isAlive);
  const labels = moment ? [] : [...planLabels(view, route), ...tiles.flatMap(tileLabels)];
  return {
    ground,
    tiles: new Map(tiles.map((tile) => [cellKey(tile.cell), tile])),
    alien: {
      id: view.alien,
      cell,
      life,
      fullLife: startLife,
      place: moment ? placeOfAlien(moment) : cell,
      tint: moment && tintOf(moment, 'alien'),
    },
    zombies: zombies.map((zombie) => figureOf(zombie, view, departure)),
    intents: moment ? [] : announcing(view).map((zombie) => intentOf(zombie, planned)),
    route,
    pointedAt,
    labels: labels.filter(({ cell }) => isInView(region, cell)),
    cursor: cursor && isInView(region, cursor) ? cursor : undefined,
    power: moment ? undefined : powerMarkOf(view, region),
    effects: moment ? effectsAt(moment, view.alien) : [],
    captions: moment ? captionsAt(moment) : [],
    struck: moment ? struckCells(moment) : [],
    headline: moment && headlineAt(moment),
  };
}

function visiblePart(route: Route, region: Region): Route {
  const legs = route.legs.filter(
    ({ from, to }) => isInView(region, from.cell) || isInView(region, to.cell),
  );
  return { ...route, legs };
}

function tilesOf(
  view: BoardView,
  region: Region,
  route: Route | undefined,
  departure: Position,
): Tile[] {
  const { position, moment } = view;
  const keysOf = (things: readonly { cell: Cell }[]): Set<number> =>
    new Set(things.map(({ cell }) => cellKey(cell)));
  const occupied = keysOf([position.alien, ...position.zombies.filter(isAlive)]);
  const switched = keysOf(position.switched);
  const targets = new Set(view.targets?.map(cellKey));
  const chips = keysOf(route?.legs.flatMap(({ to, deflector }) => (deflector ? to : [])) ?? []);
  return cellsInView(region).map((cell) => {
    const key = cellKey(cell);
    const object = (moment && objectUnderAlien(moment, cell)) ?? objectAt(position.board, cell);
    return {
      cell,
      object: object === EMPTY ? undefined : object,
      growth: moment ? growthOf(moment, cell) : 1,
      isBare: object === EMPTY && !occupied.has(key),
      isRouteChip: chips.has(key),
      isDimmed: route !== undefined && !route.cells.has(key),
      isSwitched: switched.has(key),
      isTarget: targets.has(key),
      // A rock that the move uncovers, or a zombie that it defeats, is still drawn.
      danger:
        object?.isSolid || zombieAt(position, cell) ? undefined : dangerOn(cell, view, departure),
    };
  });
}

function dangerOn(cell: Cell, view: BoardView, departure: Position): Danger | undefined {
  const { position, forecast, showsThreats, pointedAt, moment } = view;
  if (!(showsThreats || pointedAt) || moment || forecast?.wins === 'surely') return undefined;
  // A shield may make the landing safe, whatever the zombies do.
  if (
    !pointedAt &&
    forecast?.wounds.max === 0 &&
    forecast.landing &&
    sameCell(forecast.landing, cell)
  )
    return undefined;
  // While planning, the zombies that the move defeats no longer count.
  const damage = shownThreatAt(forecast?.positionAfter ?? departure, cell, pointedAt);
  return damage > 0 ? { damage, level: dangerLevel(damage, position.alien.life) } : undefined;
}

function figureOf(
  zombie: Zombie,
  { position, forecast, moment }: BoardView,
  departure: Position,
): ZombieFigure {
  const { digit, kind, cell, life, startLife, intent, isFrozen } = zombie;
  // A power may hurt it before any move is aimed.
  const left = zombieWithDigit(departure, digit)?.life ?? life;
  const afterPower = left === life ? undefined : { min: left, max: left };
  return {
    id: kind.id,
    digit,
    cell,
    life,
    fullLife: startLife,
    glyph: intent ? kind.glyph : String(digit),
    place: placeOfZombie(zombie, moment),
    tint: (moment && tintOf(moment, digit)) ?? (isFrozen ? 'ice' : undefined),
    isBoss: kind.isBoss === true,
    isMarked: digit === position.rules.objective.marked,
    shieldedSide: intent?.shieldedSide,
    lifeAfter: moment ? undefined : (changedLifeOf(zombie, forecast) ?? afterPower),
  };
}

/** The zombies whose plans are shown. One that the move defeats has none, unless it falls after the Alien stops. */
function announcing({ position, forecast, pointedAt }: BoardView): Zombie[] {
  const atStop = forecast?.positionAfter;
  return position.zombies.filter(
    (zombie) =>
      isAlive(zombie) &&
      (pointedAt ?? zombie.digit) === zombie.digit &&
      (atStop
        ? zombieWithDigit(atStop, zombie.digit)?.life
        : changedLifeOf(zombie, forecast)?.max) !== 0,
  );
}

/** The planned move may shove a zombie, freeze it or get in its way. */
function intentOf({ digit, cell, intent }: Zombie, { position, forecast }: BoardView): Intent {
  // A zombie that the power throws is already drawn where it lands.
  const thrown = distance(cell, zombieWithDigit(position, digit)?.cell ?? cell);
  const path = forecast?.aftermath?.paths.get(digit)?.slice(thrown) ?? intent?.path ?? [];
  return { digit, cell, path };
}

function planLabels(view: BoardView, route: Route | undefined): Label[] {
  const { position, forecast, cursor } = view;
  const label = (kind: Label['kind'], cell: Cell | undefined, text: string): Label[] =>
    cell ? [{ kind, cell, text }] : [];
  const attack = forecast && cursor ? attackAt(cursor, forecast, position.alien.attack) : 0;
  return [
    label('landing', route?.landing, '(A)'),
    label('attack', attack > 0 ? cursor : undefined, `+${shortNumber(attack, 1000)}`),
    ...announcing(view).map(({ intent }) => label('target', intent?.target, '(+)')),
  ].flat();
}

/** The attack that the Alien has gathered when it first leaves a cell. */
function attackAt(cell: Cell, { start, route }: DescribedForecast, kept: number): number {
  let [at, attack] = [start, kept];
  for (const event of route) {
    if (event.type === 'gain') attack += event.amount;
    else if (event.type === 'slide' && sameCell(at, cell)) return attack;
    else if (event.type === 'slide' || event.type === 'leap') at = event.to;
  }
  return sameCell(at, cell) ? attack : 0;
}

function tileLabels({ cell, object, danger, isSwitched, isRouteChip, isDimmed }: Tile): Label[] {
  const labels: Label[] = [];
  if (danger) labels.push({ kind: 'danger', cell, text: DANGER_MARKS[danger.level] as string });
  if (isSwitched && !isRouteChip) labels.push({ kind: 'switched', cell, text: SWITCHED_MARK });
  const variant = object && !isRouteChip && variantMarkOf(object);
  if (variant) labels.push({ kind: 'variant', cell, text: variant });
  if (object && !object.points && !isRouteChip && !isDimmed)
    labels.push({ kind: 'glyph', cell, text: object.glyph });
  return labels;
}
