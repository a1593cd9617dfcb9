import { type Cell, type Direction, includesCell, sameCell } from '../../engine/grid.ts';
import type { SwitchedArrow } from '../../engine/position.ts';
import type { Switch } from '../../engine/switches.ts';
import { arrowCommand } from '../../flow/commands/perform.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import {
  canSwitch,
  hasEnergyLimit,
  isLaidArrow,
  isNeedlessDefeat,
  isPowerLatest,
  outcomeOf,
} from '../../flow/queries.ts';
import { CANCEL } from '../../flow/question.ts';
import { forecastOf } from '../../flow/text/forecast.ts';
import { type Binding, bind } from '../input/keymap.ts';
import { mayBeWheel } from '../input/wheel-keys.ts';
import type { ScreenState } from '../screen-state.ts';
import type { ScreenStore } from '../store.ts';
import { hintKeys, menuKey, sharedKeys } from './command-keys.ts';
import {
  arrowKeysCaption,
  forecastBeyond,
  type Planning,
  type PlanView,
  planViewOf,
  pointsAt,
  richestDirection,
} from './plan.ts';
import { PowerControls } from './power-controls.ts';
import { replayKeys } from './replay-keys.ts';

/** What keys and clicks do on the play screen. Each becomes a command, just as if it had been typed. */
export class Controls {
  readonly plan: Planning;
  /** Missing while a direction key would send the Alien at once, and while a hint or a move is being shown. */
  readonly planView: PlanView | undefined;
  readonly power: PowerControls;
  private readonly scene: BoardScene;
  private readonly store: ScreenStore;

  constructor(scene: BoardScene, { plan, isBusy }: ScreenState, store: ScreenStore) {
    this.scene = scene;
    this.store = store;
    this.plan = plan.turn === scene.turn ? plan : { turn: scene.turn };
    this.power = new PowerControls(scene, this.plan, store);
    this.planView =
      // The mouse and `plan` can aim even where steering is off.
      (scene.isSteering || this.plan.direction) &&
      !isBusy &&
      !scene.hint &&
      scene.activity === 'playing' &&
      !outcomeOf(scene.position)
        ? planViewOf(this.plan, scene.position)
        : undefined;
  }

  get bindings(): Binding[] {
    if (this.scene.activity === 'watching') return replayKeys(this.store);
    if (this.power.aiming) return this.power.keysWhile(this.power.aiming);
    if (this.scene.hint)
      return [
        ...hintKeys(this.scene, this.store),
        ...this.playKeys().map((each) => ({ ...each, caption: '' })),
      ];
    return this.planView ? this.planKeys(this.planView) : this.playKeys();
  }

  /** The losing move that the player has been warned of, and that a second key will make. */
  get warned(): Direction | undefined {
    const { warned } = this.plan;
    return warned?.position === this.scene.position ? warned.direction : undefined;
  }

  /** The first click on a direction aims, and the second goes. */
  aimOrGo(direction: Direction): void {
    if (this.power.aiming) this.store.setPlan({ ...this.plan, direction });
    else if (this.planView && this.plan.clicked === direction) this.go(direction);
    else this.aim(direction, { clicked: direction });
  }

  /** Lights a route, with the cursor on the Alien or as `cursor` says. */
  aim(direction: Direction, cursor: Pick<Planning, 'on' | 'after' | 'clicked'> = {}): void {
    if (this.scene.hint) this.command(CANCEL);
    this.store.setPlan({ turn: this.scene.turn, direction, ...cursor });
  }

  /** Points arrows, and lights a route through the last. Nothing moves if it cannot be paid for. */
  point(
    switches: readonly Switch[],
    cursor: 'on' | 'after',
    aimed = this.planView?.forecast?.direction,
  ): void {
    const { position } = this.scene;
    const changes = switches.filter(
      ({ cell, direction }) => pointsAt(position, cell) !== direction,
    );
    const cell = switches.at(-1)?.cell;
    if (!cell) return;
    if (
      changes.every((each) => isLaidArrow(position, each.cell) || canSwitch(position, each.cell))
    ) {
      const isOnRoute =
        aimed &&
        (switches.length > 1 || includesCell(forecastBeyond(position, aimed, cell).arrows, cell));
      const direction = isOnRoute ? aimed : richestDirection(position, cell);
      this.store.setPlan({ turn: this.scene.turn, direction, [cursor]: cell });
    }
    // The command itself says why, if it cannot be paid for.
    if (changes.length > 0) this.command(changes.map(arrowCommand).join('; '));
  }

  look({ row, column }: Cell): void {
    this.command(`look ${row + 1} ${column + 1}`);
  }

  lookAtZombie(digit: number): void {
    this.command(`look z${digit}`);
  }

  private get canUndo(): boolean {
    const { position, canRewind = false } = this.scene;
    return position.switched.length > 0 || position.armed !== undefined || canRewind;
  }

  private playKeys(): Binding[] {
    const { canUndo } = this;
    const move = (way: Direction): void =>
      mayBeWheel(way, this.store) ? this.aim(way) : this.go(way);
    const startSteering = (): void => {
      this.aim(richestDirection(this.scene.position));
      this.command('steering on');
    };
    return [
      bind('move', ({ name }) => move(name as Direction)),
      bind('startSteering', startSteering),
      bind('undo', () => canUndo && this.command('undo'), canUndo ? {} : { caption: '' }),
      ...this.power.startKeys,
      ...sharedKeys(this.scene, this.store),
      menuKey(this.scene, this.store),
    ];
  }

  private planKeys({ forecast, places, index }: PlanView): Binding[] {
    const { position, isSteering } = this.scene;
    const cell = places[index] as Cell;
    const steer = (direction: Direction): void =>
      index === 0
        ? this.aim(direction, { after: cell })
        : this.point([{ cell, direction }], 'after');
    const pass = (by: number): void => {
      // Going back from the Alien wraps to the last arrow. A quick forecast may stop short of it.
      const last =
        forecast && index + by < 0 && forecastOf(position, forecast.direction).arrows.at(-1);
      this.aim(forecast?.direction ?? richestDirection(position), {
        on: last || places.at((index + by) % places.length),
      });
    };
    const stopSteering = (): void => {
      this.clearAim();
      this.command('steering off');
    };
    const isPriced = index > 0 && (hasEnergyLimit(position) || this.scene.triesAreFree);
    const costs = { label: '', caption: isPriced ? arrowKeysCaption(position, cell) : '' };
    return [
      bind(
        'steer',
        ({ name }) => steer(name as Direction),
        isPriced ? costs : { caption: index === 0 ? 'aim' : 'steer' },
      ),
      bind('go', () => forecast && this.go(forecast.direction), forecast ? {} : { caption: '' }),
      bind(
        'stepBack',
        () => this.stepBack(places, index),
        index > 0 || this.canUndo ? {} : { caption: '' },
      ),
      ...this.power.startKeys,
      bind(
        'pass',
        ({ name }) => pass(name === 'tab' ? 1 : -1),
        places.length > 1 && !isPriced ? {} : { caption: '' },
      ),
      // Between two captions, a bare = would read as an equation.
      ...(isSteering ? [bind('stopSteering', stopSteering, { label: '"="' })] : []),
      ...sharedKeys(this.scene, this.store),
      forecast ? bind('clearAim', () => this.clearAim()) : menuKey(this.scene, this.store),
    ];
  }

  private clearAim(): void {
    this.store.setPlan({ turn: this.scene.turn });
  }

  /** The cursor stays on a route's last arrow after switching it, so a switch there is undone first. */
  private stepBack(places: readonly Cell[], index: number): void {
    const { position } = this.scene;
    const { switched } = position;
    const switchAt = (at: number): SwitchedArrow | undefined =>
      switched.find(({ cell }) => sameCell(cell, places[at] as Cell));
    const isLaidAt = (at: number): boolean => isLaidArrow(position, places[at] as Cell);
    if (isPowerLatest(position) && (index === 0 || this.plan.hasJustArmed)) {
      this.power.disarm();
      return;
    }
    if (index === 0) {
      if (this.canUndo) this.command('undo');
      return;
    }
    const to = switchAt(index) ? index : index - 1;
    const done = switchAt(to);
    if (isLaidAt(to)) this.power.disarm();
    else if (done) this.point([{ cell: done.cell, direction: done.from }], 'on');
    else this.aim(this.plan.direction as Direction, { on: places[to] });
  }

  go(direction: Direction): void {
    const { position } = this.scene;
    if (
      !this.scene.triesAreFree &&
      this.warned !== direction &&
      isNeedlessDefeat(position, forecastOf(position, direction))
    ) {
      this.store.setPlan({ ...this.plan, warned: { direction, position } });
    } else {
      this.command(direction);
    }
  }

  private command(line: string): void {
    this.store.command(line);
  }
}
