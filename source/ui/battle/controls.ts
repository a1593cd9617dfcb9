import {
  type Cell,
  CLOCKWISE,
  DIRECTIONS,
  type Direction,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import { type Battle, CANCEL } from '../../flow/port.ts';
import { itemAt } from '../../flow/sight.ts';
import { isPeaceful } from '../../flow/words/outlook.ts';
import type { Binding } from '../input/keys.ts';
import type { MouseEvent } from '../input/mouse.ts';
import type { Plan } from './plan.ts';

/** Keys and clicks on the play screen. Each becomes a command, just as if it had been typed. */
export class Controls {
  private readonly battle: Battle;
  private readonly plan: Plan;
  private readonly command: (line: string) => void;

  constructor(battle: Battle, plan: Plan, command: (line: string) => void) {
    this.battle = battle;
    this.plan = plan;
    this.command = command;
  }

  get bindings(): Binding[] {
    if (this.battle.proposal) return [...this.hintKeys(), ...this.playKeys().map(unhinted)];
    return this.plan.outlook ? this.planKeys(this.plan.outlook.direction) : this.playKeys();
  }

  /** The first click on a direction aims, and the second goes. */
  aimOrGo(direction: Direction): void {
    if (this.plan.outlook?.direction === direction) this.go(direction);
    else this.aim(direction);
  }

  click(cell: Cell, action: MouseEvent['action']): void {
    const { board, alien } = this.battle.position;
    const points = itemAt(board, cell)?.points;
    const aimed = this.plan.outlook?.direction;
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
        hint: ['arrows', 'move'],
        run: ({ name, isHeld }) => isHeld || this.go(name as Direction),
      },
      { keys: ['tab'], hint: ['Tab', 'plan'], run: () => this.aim() },
      ...this.sharedKeys(),
      { keys: ['escape'], hint: ['Esc', 'menu'], run: () => this.command('menu') },
    ];
  }

  private planKeys(aimed: Direction): Binding[] {
    const { plan } = this;
    const { arrow } = plan;
    return [
      {
        keys: DIRECTIONS,
        hint: ['arrows', arrow ? 'turn it' : 'aim'],
        run: ({ name }) =>
          arrow ? this.turn(arrow, name as Direction) : plan.aim(name as Direction),
      },
      { keys: ['tab'], hint: ['Tab', arrow ? 'next' : 'pick an arrow'], run: () => plan.step(1) },
      { keys: ['shift-tab'], hint: arrow && ['S-Tab', 'back'], run: () => plan.step(-1) },
      { keys: ['enter'], hint: ['Enter', 'go'], run: () => this.go(aimed) },
      ...this.sharedKeys(),
      { keys: ['escape'], hint: ['Esc', 'leave'], run: () => plan.leave() },
    ];
  }

  private hintKeys(): Binding[] {
    const accept = (): void => {
      if (this.battle.proposal?.direction) this.plan.leave();
      this.command('accept');
    };
    return [
      { keys: ['enter'], hint: ['Enter', 'accept the hint'], run: accept },
      { keys: ['escape'], hint: ['Esc', 'put it away'], run: () => this.command(CANCEL) },
    ];
  }

  private sharedKeys(): Binding[] {
    const canUndo = this.battle.position.switched.length > 0;
    return [
      {
        keys: ['backspace'],
        hint: canUndo ? ['Bksp', 'undo'] : undefined,
        run: ({ isHeld }) => canUndo && !isHeld && this.command('undo'),
      },
      { keys: ['?'], hint: ['?', 'help'], run: () => this.command('help') },
      { keys: ['*'], hint: ['*', 'hint'], run: () => this.command('hint') },
      {
        keys: ['!'],
        hint: isPeaceful(this.battle.position) ? undefined : ['!', 'threats'],
        run: () => this.command('threats'),
      },
    ];
  }

  private aim(direction?: Direction): void {
    if (this.battle.proposal) this.command(CANCEL);
    this.plan.aim(direction);
  }

  private go(direction: Direction): void {
    this.plan.leave();
    this.command(direction);
  }

  private turn({ row, column }: Cell, direction: Direction): void {
    this.command(`arrow ${row + 1} ${column + 1} ${direction}`);
  }
}

function unhinted(binding: Binding): Binding {
  return { ...binding, hint: undefined };
}
