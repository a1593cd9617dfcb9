import { type Cell, cellKey, directionTo, sameCell } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import {
  EMPTY,
  isAlive,
  objectAt,
  shownThreatsIn,
  zombieAt,
  zombieWithDigit,
} from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import type { ZombieDamage } from '../../solver/forecast.ts';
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
import { dangerLevel, shortNumber } from '../marks.ts';
import { cellsInView, isInView, type Region } from './camera.ts';
import type { Danger, DisplayList, Intent, Label, Tile, ZombieFigure } from './display-list.ts';
import { type Route, routeOf } from './route.ts';

/** All that decides what a board shows. */
export interface BoardView {
  readonly position: Position;
  /** The ids of the ground's art and the Alien's. */
  readonly ground: string;
  readonly alien: string;
  /** The move whose route is lit. */
  readonly forecast?: DescribedForecast;
  readonly showsThreats?: boolean;
  readonly cursor?: Cell;
  /** While a turn is being shown. */
  readonly moment?: Moment;
}

/** The display list for the part of a board that is in view. */
export function describeBoard(view: BoardView, region: Region): DisplayList {
  const { position, ground, forecast, cursor, moment } = view;
  const { cell, life } = position.alien;
  const route = forecast && routeOf(forecast, region);
  const tiles = tilesOf(view, region, route);
  const zombies = position.zombies.filter(isAlive);
  const labels = moment ? [] : [...planLabels(view, route), ...tiles.flatMap(tileLabels)];
  return {
    ground,
    tiles: new Map(tiles.map((tile) => [cellKey(tile.cell), tile])),
    alien: {
      id: view.alien,
      cell,
      life,
      place: moment ? placeOfAlien(moment) : cell,
      tint: moment && tintOf(moment, 'alien'),
    },
    zombies: zombies.map((zombie) => figureOf(zombie, moment)),
    intents: zombies.flatMap((zombie) => intentOf(zombie, moment) ?? []),
    route,
    labels: labels.filter(({ cell }) => isInView(region, cell)),
    cursor: cursor && isInView(region, cursor) ? cursor : undefined,
    effects: moment ? effectsAt(moment, view.alien) : [],
    captions: moment ? captionsAt(moment) : [],
    struck: moment ? struckCells(moment) : [],
    headline: moment && headlineAt(moment),
  };
}

function tilesOf(view: BoardView, region: Region, route: Route | undefined): Tile[] {
  const { position, moment } = view;
  const keysOf = (things: readonly { cell: Cell }[]): Set<number> =>
    new Set(things.map(({ cell }) => cellKey(cell)));
  const occupied = keysOf([position.alien, ...position.zombies.filter(isAlive)]);
  const switched = keysOf(position.switched);
  const dangerOn = dangerIn(view);
  return cellsInView(region).map((cell) => {
    const key = cellKey(cell);
    const object = (moment && objectUnderAlien(moment, cell)) ?? objectAt(position.board, cell);
    return {
      cell,
      object: object === EMPTY ? undefined : object,
      growth: moment ? growthOf(moment, cell) : 1,
      isBare: object === EMPTY && !occupied.has(key),
      isOnRoute: route?.cells.has(key) ?? false,
      isSwitched: switched.has(key),
      // A rock that the move uncovers is still drawn as a rock.
      danger: object?.isSolid ? undefined : dangerOn(cell),
    };
  });
}

function dangerIn({
  position,
  forecast,
  showsThreats,
  moment,
}: BoardView): (cell: Cell) => Danger | undefined {
  if (!showsThreats || moment) return () => undefined;
  // While planning, the zombies that the move defeats no longer count.
  const threatOn = shownThreatsIn(forecast?.positionAfter ?? position);
  // A shield may make the landing safe, whatever the zombies do.
  const haven = forecast?.wounds.max === 0 ? forecast.landing : undefined;
  return (cell) => {
    const damage = haven && sameCell(haven, cell) ? 0 : threatOn(cell);
    return damage > 0 ? { damage, level: dangerLevel(damage, position.alien.life) } : undefined;
  };
}

function figureOf(zombie: Zombie, moment: Moment | undefined): ZombieFigure {
  const { digit, kind, cell, life, intent, isFrozen } = zombie;
  const next = moment ? undefined : intent?.path[0];
  return {
    id: kind.id,
    digit,
    cell,
    life,
    glyph: intent ? kind.glyph : String(digit),
    place: placeOfZombie(zombie, moment),
    tint: (moment && tintOf(moment, digit)) ?? (isFrozen ? 'ice' : undefined),
    nextStep: next && directionTo(cell, next),
  };
}

function intentOf({ cell, intent }: Zombie, moment: Moment | undefined): Intent | undefined {
  if (!intent) return undefined;
  const legs = (moment ? [] : intent.path).map((to, index, path) => {
    const from = path[index - 1] ?? cell;
    return { from, to, direction: directionTo(from, to), isTwoWay: false };
  });
  return { cell, legs, shieldedSide: intent.shieldedSide };
}

function planLabels({ position, forecast }: BoardView, route: Route | undefined): Label[] {
  const { zombies, switched, rules } = position;
  const label = (kind: Label['kind'], cell: Cell | undefined, text: string): Label[] =>
    cell ? [{ kind, cell, text }] : [];
  const marked = zombies.find(
    (zombie) => zombie.digit === rules.objective.marked && isAlive(zombie),
  );
  // On a zombie, the attack gathered would be taken for the force of the ram.
  const gains = route?.gains.filter(({ cell }) => !zombieAt(position, cell)) ?? [];
  return [
    label('marked', marked?.cell, '★'),
    ...gains.map(({ cell, attack }) => label('attack', cell, shortNumber(attack, 1000))),
    ...(forecast?.zombieDamage ?? []).map((loss) =>
      label('loss', zombieWithDigit(position, loss.digit)?.cell, lossText(loss)),
    ),
    ...zombies.map(({ intent }) => label('target', intent?.target, '+')),
    ...switched.map(({ cell }) => label('switched', cell, '•')),
  ].flat();
}

function tileLabels({ cell, object, danger }: Tile): Label[] {
  const labels: Label[] = [];
  if (danger) labels.push({ kind: 'danger', cell, text: `-${shortNumber(danger.damage)}` });
  if (object?.variant) labels.push({ kind: 'variant', cell, text: object.name.charAt(0) });
  if (object && !object.points) labels.push({ kind: 'glyph', cell, text: object.glyph });
  return labels;
}

/** "KO", "-40", or with a question mark where luck decides. */
function lossText({ damage, falls }: ZombieDamage): string {
  if (falls !== 'never') return falls === 'surely' ? 'KO' : 'KO?';
  return `-${shortNumber(damage.max)}${damage.min < damage.max ? '?' : ''}`;
}
