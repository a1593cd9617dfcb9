import { type Cell, type Direction, neighbor, sameCell } from '../../engine/grid.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { DRAFT_LIMITS, objectAt, sizeOf, turnedPiece, zombieAt } from '../../flow/queries.ts';
import { PALETTE_PIECES, type Piece } from '../../flow/text/pieces.ts';
import { clamp } from '../geometry.ts';
import { type Binding, bind } from '../input/keymap.ts';
import type { ScreenStore } from '../store.ts';
import { LIFE_STEP, settingsOf } from './settings.ts';

/** Where the editor's cursor is, and the place in the palette of what it puts down. */
export interface Brush {
  readonly cell: Cell;
  readonly piece: number;
}

/** What keys and clicks do in the editor. Each change becomes a command, just as if it had been typed. */
export class EditorControls {
  readonly cursor: Cell;
  readonly piece: Piece;
  private readonly scene: BoardScene;
  private readonly store: ScreenStore;

  constructor(scene: BoardScene, { cell, piece }: Brush, store: ScreenStore) {
    this.scene = scene;
    this.store = store;
    this.cursor = this.onBoard(cell);
    this.piece = PALETTE_PIECES[piece] as Piece;
  }

  get bindings(): Binding[] {
    const { cursor } = this;
    const hideUnless = (isOfUse: boolean | undefined): { caption?: string } =>
      isOfUse ? {} : { caption: '' };
    const { rows, columns, moves } = settingsOf(this.scene.position);
    const sizes: Record<string, string | undefined> = {
      '[': columns.less,
      ']': columns.more,
      '{': rows.less,
      '}': rows.more,
    };
    const step = (command: string | undefined): unknown => command && this.command(command);
    return [
      bind('moveBrush', ({ name }) =>
        this.store.setBrush({ cell: this.onBoard(neighbor(cursor, name as Direction)) }),
      ),
      bind('place', () => this.place(cursor), this.wouldTurn(cursor) ? { caption: 'turn' } : {}),
      bind('pickPiece', ({ name }) => this.pickNext(name === 'tab' ? 1 : -1)),
      bind('placeArrow', ({ name }) =>
        this.placeArrow(cursor, name.replace('shift-', '') as Direction),
      ),
      bind(
        'setLife',
        ({ name }) => this.addLife(cursor, name === '-' ? -1 : 1),
        hideUnless(this.lifeOn(cursor) !== undefined),
      ),
      bind('resize', ({ name }) => step(sizes[name])),
      bind('setMoves', () => step(moves.more ?? moves.less)),
      bind('erase', () => this.erase(cursor)),
      bind('tryOut', () => this.command('play')),
      bind('undoEdit', () => this.command('undo'), hideUnless(this.scene.canRewind)),
      bind('help', () => this.command('help')),
      bind('menu', () => this.command('menu')),
    ];
  }

  pick(piece: Piece): void {
    this.store.setBrush({ piece: PALETTE_PIECES.indexOf(piece) });
  }

  pickNext(by: number): void {
    const { length } = PALETTE_PIECES;
    // Several notches of the wheel may come before the next render.
    this.store.setBrush({ piece: (this.store.view.brush.piece + by + length) % length });
  }

  place(cell: Cell): void {
    if (this.wouldTurn(cell)) this.commandAt(cell, 'turn');
    // A click on the Alien or on the same piece only moves the cursor there.
    else if (
      sameCell(cell, this.scene.position.alien.cell) ||
      zombieAt(this.scene.position, cell)?.kind.id === this.piece.id
    )
      this.store.setBrush({ cell });
    else this.commandAt(cell, 'place', this.piece.id);
  }

  placeArrow(cell: Cell, direction: Direction): void {
    this.commandAt(cell, 'arrow', direction);
  }

  erase(cell: Cell): void {
    this.commandAt(cell, 'erase');
  }

  addLife(cell: Cell, steps: number): void {
    const life = (this.lifeOn(cell) ?? 0) + steps * LIFE_STEP;
    if (this.lifeOn(cell) !== undefined && life > 0 && life <= DRAFT_LIMITS.life)
      this.commandAt(cell, 'life', life);
  }

  command(line: string): void {
    this.store.command(line);
  }

  private wouldTurn(cell: Cell): boolean {
    const { position } = this.scene;
    return (
      objectAt(position.board, cell)?.name === this.piece.name &&
      turnedPiece(position, cell) !== undefined
    );
  }

  private lifeOn(cell: Cell): number | undefined {
    const { position } = this.scene;
    return (sameCell(cell, position.alien.cell) ? position.alien : zombieAt(position, cell))?.life;
  }

  private commandAt(cell: Cell, name: string, more: string | number = ''): void {
    this.store.setBrush({ cell });
    this.command(`${name} ${cell.row + 1} ${cell.column + 1} ${more}`);
  }

  private onBoard({ row, column }: Cell): Cell {
    const { rows, columns } = sizeOf(this.scene.position.board);
    return { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
  }
}
