import type { Aim } from '../../engine/definitions.ts';
import {
  type Cell,
  type Direction,
  directionTo,
  includesCell,
  sameCell,
} from '../../engine/grid.ts';
import { POWER_OFF, powerCommand } from '../../flow/commands/perform.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import {
  atDeparture,
  isLaidArrow,
  isPowerReady,
  isPowerTarget,
  withAim,
} from '../../flow/queries.ts';
import { CANCEL } from '../../flow/question.ts';
import { type DescribedForecast, forecastOf } from '../../flow/text/forecast.ts';
import { type Binding, bind } from '../input/keymap.ts';
import type { ScreenStore } from '../store.ts';
import { type Aiming, firstTarget, targetAfter, targetTowards } from './aiming.ts';
import { type Planning, planViewOf } from './plan.ts';

/** What keys and clicks do to the power. Only arming it and taking it back are commands. */
export class PowerControls {
  /** Missing unless the player is aiming. */
  readonly aiming: Aiming | undefined;
  private readonly scene: BoardScene;
  private readonly plan: Planning;
  private readonly store: ScreenStore;

  constructor(scene: BoardScene, plan: Planning, store: ScreenStore) {
    this.scene = scene;
    this.plan = plan;
    this.store = store;
    this.aiming = plan.aiming?.position === scene.position && !scene.hint ? plan.aiming : undefined;
  }

  /** The key that starts aiming, where the Alien has a power. */
  get startKeys(): Binding[] {
    const { position } = this.scene;
    if (!position.rules.power) return [];
    const caption = position.armed ? 'disarm' : isPowerReady(position) ? 'power' : '';
    return [bind('power', () => this.toggle(), { caption })];
  }

  /** The keys that apply while the player is aiming. The last is the way out. */
  keysWhile({ position, cell, isPicked }: Aiming): Binding[] {
    const stop = (): void => this.toggle();
    const waysOut = [
      bind('power', stop, { caption: '' }),
      bind('clearAim', stop, { caption: 'cancel' }),
    ];
    if (isPicked)
      return [
        bind('pointPower', ({ name }) => this.arm({ cell, direction: name as Direction })),
        bind('stepBack', () => this.moveTo(cell), { caption: 'another tile' }),
        ...waysOut,
      ];
    const caption = position.rules.power?.takesDirection ? 'this tile' : 'arm';
    return [
      bind('chooseTarget', ({ name }) =>
        this.moveTo(targetTowards(position, cell, name as Direction)),
      ),
      bind('pickTarget', () => this.pick(cell), { caption }),
      bind('nextTarget', ({ name }) =>
        this.moveTo(targetAfter(position, cell, name === 'tab' ? 1 : -1, this.forecast)),
      ),
      bind('stepBack', stop, { caption: '' }),
      ...waysOut,
    ];
  }

  /** Starts aiming, stops it, or takes an armed power back. */
  toggle(): void {
    const { position, hint } = this.scene;
    const { on, after, lastTarget } = this.plan;
    if (this.aiming) this.store.setPlan({ ...this.plan, aiming: undefined });
    else if (position.armed) this.disarm();
    else {
      const cell =
        isPowerReady(position) && (lastTarget ?? firstTarget(position, this.forecast, on ?? after));
      if (cell) this.moveTo(cell);
      // The command itself says why the power cannot be used.
      if (!cell || hint) this.store.command(cell ? CANCEL : 'power');
    }
  }

  /** A cursor at a laid arrow goes back to the place before it, since that arrow is about to go. */
  disarm(): void {
    const { position } = this.scene;
    const { turn, direction, on, after } = this.plan;
    const { places } = planViewOf(this.plan, position);
    const mark = on ?? after;
    const laid =
      mark && isLaidArrow(position, mark) ? places.findIndex((cell) => sameCell(cell, mark)) : -1;
    const cursor = laid > 0 ? { after: places[laid - 1] } : { on, after };
    this.store.setPlan({ turn, direction, ...cursor, lastTarget: position.armed?.cell });
    this.store.command(POWER_OFF);
  }

  /** The cursor follows the mouse until a tile is picked. */
  hover(cell: Cell): void {
    const { aiming } = this;
    if (aiming && !aiming.isPicked && isPowerTarget(aiming.position, cell)) this.moveTo(cell);
  }

  /** The first click picks a tile. If a direction is missing, the second lies that way from it. */
  click({ position, cell: picked, isPicked }: Aiming, cell: Cell): void {
    const { name, target } = position.rules.power ?? {};
    if (isPicked) {
      const from = sameCell(cell, picked) ? position.alien.cell : picked;
      this.arm({ cell: picked, direction: directionTo(from, cell) });
    } else if (isPowerTarget(position, cell)) this.pick(cell);
    else this.store.say({ text: `${name} must be aimed at ${target}.`, tone: 'bad' });
  }

  /** Whether a drag from a cell gives the power its direction. */
  canPointFrom(cell: Cell): boolean {
    const { position } = this.scene;
    if (this.aiming)
      return position.rules.power?.takesDirection === true && isPowerTarget(position, cell);
    return position.armed?.direction !== undefined && sameCell(position.armed.cell, cell);
  }

  /** Steering goes on from a laid arrow, starts again from a new start, and otherwise stays where it was. */
  arm(aim: Aim): void {
    const { position } = this.scene;
    const { turn, direction, on, after } = this.plan;
    const armed = withAim(position, aim);
    const isOnRoute =
      direction &&
      isLaidArrow(armed, aim.cell) &&
      includesCell(forecastOf(armed, direction).arrows, aim.cell);
    const isSameStart = sameCell(atDeparture(armed).alien.cell, position.alien.cell);
    const cursor = isOnRoute ? { after: aim.cell } : isSameStart ? { on, after } : {};
    this.store.setPlan({ turn, direction, ...cursor, hasJustArmed: true });
    this.store.command(powerCommand(aim));
  }

  private get forecast(): DescribedForecast | undefined {
    return this.plan.direction && forecastOf(this.scene.position, this.plan.direction);
  }

  private pick(cell: Cell): void {
    if (this.scene.position.rules.power?.takesDirection) this.moveTo(cell, true);
    else this.arm({ cell });
  }

  private moveTo(cell: Cell, isPicked = false): void {
    this.store.setPlan({ ...this.plan, aiming: { position: this.scene.position, cell, isPicked } });
  }
}
