import type { Position } from '../../engine/position.ts';
import { PALETTE_PIECES } from '../../flow/text/pieces.ts';
import type { Verdict } from '../../flow/text/verdict.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import type { Area } from '../geometry.ts';
import type { Line, Span } from '../line.ts';
import { beside, chunked, clickable, fitTo, span, titleRule, wrap } from '../line.ts';
import { scrolled } from '../pages/choices.ts';
import type { EditorControls } from './controls.ts';
import { settingsOf } from './settings.ts';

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
  const button = (mark: string, command: string | undefined): Span =>
    command ? span(mark, 'attack bold', () => controls.command(command)) : span(mark, 'rule');
  return Object.values(settingsOf(position)).map(({ name, value, less, more }) => [
    span(name.padEnd(9), 'faint'),
    button(' < ', less),
    span(String(value).padStart(3)),
    button(' > ', more),
  ]);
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
