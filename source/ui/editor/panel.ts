import type { Position } from '../../engine/position.ts';
import { DRAFT_LIMITS, isValidSide, movesOf, sizeOf } from '../../flow/queries.ts';
import { PALETTE_PIECES } from '../../flow/text/pieces.ts';
import type { Verdict } from '../../flow/text/verdict.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import type { Line, Span } from '../line.ts';
import { beside, chunked, clickable, fitTo, span, titleRule, wrap } from '../line.ts';
import { scrolled } from '../pages/choices.ts';
import type { EditorControls } from './controls.ts';
import { LIFE_STEP } from './controls.ts';

const PALETTE_COLUMN = 11;

/** The editor's sidebar: the verdict, the board's settings, and the pieces. */
export function panelLines(
  controls: EditorControls,
  position: Position,
  verdict: Verdict | undefined,
  { width, height }: Area,
  hasPixels: boolean,
): Line[] {
  const said = wrap(verdict?.text ?? 'Searching...', width, `${verdict?.tone ?? 'faint'} bold`);
  const { name, summary, description, picture } = controls.piece;
  const size = width >= 36 ? 11 : 5;
  const indent = hasPixels ? size + 1 : 0;
  const words = [
    [span(name, 'plain bold')],
    ...wrap(width >= 36 ? description : summary, width - indent, 'faint'),
  ];
  // It keeps its height, so that nothing jumps under the mouse.
  const top = [
    Array.from({ length: width >= 36 ? 2 : 3 }, (_, y) => said[y] ?? []),
    settingLines(controls, position),
  ];
  const parts = [
    ...top,
    [
      titleRule('Pieces', width),
      ...paletteLines(controls, { width, height: height - top.flat().length - 1 }),
    ],
    hasPixels
      ? beside([spriteLines(spriteOf(picture, size)), indent], [words, width - indent])
      : words,
  ];
  const isRoomy = parts.flat().length + parts.length <= height;
  return parts.flatMap((lines) => (isRoomy ? [[], ...lines] : lines));
}

function settingLines(controls: EditorControls, position: Position): Line[] {
  const { rows, columns } = sizeOf(position.board);
  const { life, cell } = position.alien;
  const stepper = (
    name: string,
    value: number,
    values: readonly number[],
    command: (value: number) => string,
  ): Line => {
    const button = (mark: string, to: number | undefined): Span =>
      to === undefined
        ? span(mark, 'rule')
        : span(mark, 'attack bold', () => controls.command(command(to)));
    return [
      span(name.padEnd(9), 'faint'),
      button(
        ' < ',
        values.findLast((each) => each < value),
      ),
      span(String(value).padStart(3)),
      button(
        ' > ',
        values.find((each) => each > value),
      ),
    ];
  };
  return [
    stepper('Rows', rows, sidesNear(rows), (to) => `size ${to} ${columns}`),
    stepper('Columns', columns, sidesNear(columns), (to) => `size ${rows} ${to}`),
    stepper(
      'Your life',
      life,
      [life - LIFE_STEP, life + LIFE_STEP].filter((to) => to > 0 && to <= DRAFT_LIMITS.life),
      (to) => `life ${cell.row + 1} ${cell.column + 1} ${to}`,
    ),
    stepper('Moves', movesOf(position), [1, 2], (to) => `moves ${to}`),
  ];
}

function sidesNear(side: number): number[] {
  return [side - 2, side + 2].filter((each) => isValidSide(each) && each <= DRAFT_LIMITS.side);
}

function paletteLines(controls: EditorControls, { width, height }: Area): Line[] {
  const buttons = PALETTE_PIECES.map((piece) => {
    const isOn = piece === controls.piece;
    const line = [
      span(isOn ? '>' : ' ', 'good bold'),
      span(` ${piece.name} `, isOn ? 'good inverse' : 'plain'),
    ];
    return clickable(fitTo(line, PALETTE_COLUMN), () => controls.pick(piece));
  });
  const across = Math.floor(width / PALETTE_COLUMN);
  return scrolled(
    chunked(buttons, across).map((row) => row.flat()),
    Math.floor(PALETTE_PIECES.indexOf(controls.piece) / across),
    height,
  );
}
