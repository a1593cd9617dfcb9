// Plays the built game in a pseudo-terminal, and records it as the animated docs/demo.svg.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { Driver, FRAME_END } from './bench/driver.ts';

const [COLUMNS, ROWS] = [80, 24];
const CELL = { width: 9, height: 18 };
const [PAPER, PEN] = ['#16161e', '#d0d0d0'];
const KEY = { left: '\x1b[D', tab: '\t', enter: '\r' };

/** Each key, and how long the recording rests after it. */
const PLAY: readonly (readonly [string, number])[] = [
  [KEY.tab, 1800],
  [KEY.tab, 500],
  [KEY.tab, 500],
  [KEY.tab, 900],
  [KEY.left, 2400],
  [KEY.enter, 5500],
];

function colourOf(code: number): string {
  if (code < 0) return PEN;
  const levels =
    code >= 232
      ? [0, 0, 0].fill(8 + (code - 232) * 10)
      : [36, 6, 1].map((unit) => [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / unit) % 6]);
  return `rgb(${levels.join()})`;
}

/** One row as SVG. Every run of text is stretched to its cells, so any monospace font lines up. */
function rowOf(line: xterm.IBufferLine): string {
  const runs: {
    x: number;
    text: string;
    style: string;
    colour: string;
    isBold: boolean;
    isInverse: boolean;
  }[] = [];
  for (let x = 0; x < COLUMNS; x++) {
    const cell = line.getCell(x) as xterm.IBufferCell;
    const look = {
      colour: colourOf(cell.getFgColor()),
      isBold: cell.isBold() !== 0,
      isInverse: cell.isInverse() !== 0,
    };
    const style = JSON.stringify(look);
    const text = cell.getChars() || ' ';
    const run = runs.at(-1);
    if (run?.style === style) run.text += text;
    else runs.push({ x, text, style, ...look });
  }
  return runs
    .map(({ x, text, colour, isBold, isInverse }) => {
      const [left, width] = [x * CELL.width, text.length * CELL.width];
      const ground = isInverse
        ? `<rect x="${left}" width="${width}" height="${CELL.height}" fill="${colour}"/>`
        : '';
      // SVG drops spaces, so each word is placed by itself.
      const words = [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => {
        const escaped = word.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        return `<text x="${left + index * CELL.width}" y="14" textLength="${word.length * CELL.width}">${escaped}</text>`;
      });
      return `${ground}<g fill="${isInverse ? PAPER : colour}"${isBold ? ' font-weight="bold"' : ''}>${words.join('')}</g>`;
    })
    .join('');
}

async function record(): Promise<{ at: number; rows: string[] }[]> {
  const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  const game = new Driver(
    [
      path.resolve('dist/launch.cjs'),
      '--load',
      path.resolve('fixtures/boards/one-thrust.avz'),
      '--seed',
      'maple-42',
    ],
    COLUMNS,
    ROWS,
  );
  const frames: { at: number; rows: string[] }[] = [];
  const watch = async (): Promise<void> => {
    const end = game.output.lastIndexOf(FRAME_END);
    if (end === -1) return;
    await new Promise<void>((resolve) => terminal.write(game.output.slice(0, end), resolve));
    game.output = game.output.slice(end + FRAME_END.length);
    const rows = Array.from({ length: ROWS }, (_, y) =>
      rowOf(terminal.buffer.active.getLine(y) as xterm.IBufferLine),
    );
    frames.push({ at: performance.now(), rows });
  };
  await game.until(FRAME_END);
  for (const [key, rest] of PLAY) {
    await watch();
    await game.press(key);
    for (const until = performance.now() + rest; performance.now() < until; await sleep(10)) {
      await watch();
    }
  }
  await game.close();
  // The recording opens on the lit route, which is also what a viewer without animation shows.
  return [...frames.slice(1), { at: performance.now(), rows: [] }];
}

const frames = await record();
const start = frames[0]?.at ?? 0;
const length = (frames.at(-1)?.at ?? 0) - start;
const lines = [...new Set(frames.flatMap(({ rows }) => rows))];
const [width, height] = [COLUMNS * CELL.width, ROWS * CELL.height];
const film = frames.flatMap(({ rows }, frame) =>
  rows.map(
    (row, y) => `<use href="#r${lines.indexOf(row)}" y="${frame * height + y * CELL.height}"/>`,
  ),
);
const stops = frames
  .slice(0, -1)
  .map(
    ({ at }, frame) =>
      `${(((at - start) / length) * 100).toFixed(2)}%{transform:translateY(${-frame * height}px)}`,
  );

fs.writeFileSync(
  'docs/demo.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">
<style>#film{animation:play ${Math.round(length)}ms step-end infinite}@keyframes play{${stops.join('')}}</style>
<rect width="${width}" height="${height}" fill="${PAPER}"/>
<defs>${lines.map((line, index) => `<g id="r${index}">${line}</g>`).join('\n')}</defs>
<g id="film">${film.join('')}</g>
</svg>
`,
);
