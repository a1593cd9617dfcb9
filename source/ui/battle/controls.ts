import {
  type Cell,
  CLOCKWISE,
  DIRECTIONS,
  type Direction,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import { arrowCommand } from '../../flow/commands/moves.ts';
import { type BoardScene, CANCEL } from '../../flow/frontend.ts';
import { objectAt } from '../../flow/queries.ts';
import type { Binding } from '../input/keys.ts';
import type { MouseEvent } from '../input/mouse.ts';
import type { Planning } from './planning.ts';

/** Keys and clicks on the play screen. Each becomes a command, just as if it had been typed. */
export class Controls {
  private readonly battle: BoardScene;
  private readonly plan: Planning;
  private readonly command: (line: string) => void;

  constructor(battle: BoardScene, plan: Planning, command: (line: string) => void) {
    this.battle = battle;
    this.plan = plan;
    this.command = command;
  }

  get bindings(): Binding[] {
    if (this.battle.hint) return [...this.hintKeys(), ...this.playKeys().map(uncaptioned)];
    return this.plan.forecast ? this.planKeys(this.plan.forecast.direction) : this.playKeys();
  }

  /** The first click on a direction aims, and the second goes. */
  aimOrGo(direction: Direction): void {
    if (this.plan.forecast?.direction === direction) this.go(direction);
    else this.aim(direction);
  }

  click(cell: Cell, action: MouseEvent['action']): void {
    const { board, alien } = this.battle.position;
    const points = objectAt(board, cell)?.points;
    const aimed = this.plan.forecast?.direction;
    if (points) {
      this.plan.select(cell);
      this.turn(cell, action === 'click' ? CLOCKWISE[points] : OPPOSITE[CLOCKWISE[points]]);
    } else if (sameCell(cell, alien.cell)) {
      this.aim(aimed && CLOCKWISE[aimed]);
    } else {
      this.look(cell);
    }
  }

  look({ row, column }: Cell): void {
    this.command(`look ${row + 1} ${column + 1}`);
  }

  private playKeys(): Binding[] {
    return [
      {
        keys: DIRECTIONS,
        caption: ['arrows', 'move'],
        run: ({ name, isHeld }) => isHeld || this.go(name as Direction),
      },
      { keys: ['tab'], caption: ['Tab', 'plan'], run: () => this.aim() },
      ...this.sharedKeys(),
      { keys: ['escape'], caption: ['Esc', 'menu'], run: () => this.command('menu') },
    ];
  }

  private planKeys(aimed: Direction): Binding[] {
    const { plan } = this;
    const { arrow } = plan;
    return [
      {
        keys: DIRECTIONS,
        caption: ['arrows', arrow ? 'turn it' : 'aim'],
        run: ({ name }) =>
          arrow ? this.turn(arrow, name as Direction) : plan.aim(name as Direction),
      },
      {
        keys: ['tab'],
        caption: ['Tab', arrow ? 'next' : 'pick an arrow'],
        run: () => plan.step(1),
      },
      { keys: ['shift-tab'], run: () => plan.step(-1) },
      { keys: ['enter'], caption: ['Enter', 'go'], run: () => this.go(aimed) },
      ...this.sharedKeys(),
      { keys: ['escape'], caption: ['Esc', 'leave'], run: () => plan.leave() },
    ];
  }

  private hintKeys(): Binding[] {
    const accept = (): void => {
      if (this.battle.hint?.direction) this.plan.leave();
      this.command('accept');
    };
    const dismiss = (): void => this.command(CANCEL);
    return [
      { keys: ['enter'], caption: ['Enter', 'accept the hint'], run: accept },
      { keys: ['escape'], caption: ['Esc', 'put it away'], run: dismiss },
      // The board shows the hint's switches, so a plain move would not do what it seems to.
      {
        keys: DIRECTIONS,
        run: ({ name }) => (name === this.battle.hint?.direction ? accept() : dismiss()),
      },
    ];
  }

  private sharedKeys(): Binding[] {
    const canUndo = this.battle.position.switched.length > 0;
    return [
      { keys: ['?'], caption: ['?', 'help'], run: () => this.command('help') },
      { keys: ['*'], caption: ['*', 'hint'], run: () => this.command('hint') },
      {
        keys: ['backspace'],
        caption: canUndo ? ['Bksp', 'undo'] : undefined,
        run: ({ isHeld }) => canUndo && !isHeld && this.command('undo'),
      },

      {
        keys: ['!'],
        caption: !this.battle.position.rules.zombiesAct ? undefined : ['!', 'threats'],
        run: () => this.command('threats'),
      },
    ];
  }

  private aim(direction?: Direction): void {
    if (this.battle.hint) this.command(CANCEL);
    this.plan.aim(direction);
  }

  private go(direction: Direction): void {
    this.plan.leave();
    this.command(direction);
  }

  private turn(cell: Cell, direction: Direction): void {
    this.command(arrowCommand({ cell, direction }));
  }
}

function uncaptioned(binding: Binding): Binding {
  return { ...binding, caption: undefined };
}
