// Plays the built game in a pseudo-terminal, and records it as the animated docs/demo.svg.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type xterm from '@xterm/headless';
import { PALETTE } from '../source/ui/theme/palette.ts';
import { Driver } from './bench/driver.ts';

const [COLUMNS, ROWS] = [80, 24];
const PIXEL = 10;
const [PAPER, PEN] = [PALETTE.background[0], PALETTE.plain[0]];
const KEY = { left: '\x1b[D', right: '\x1b[C', down: '\x1b[B', tab: '\t', enter: '\r' };

/** Each key, and how long the recording rests after it. */
const PLAY: readonly (readonly [string, number])[] = [
  [KEY.tab, 1500],
  [KEY.right, 600],
  [KEY.right, 600],
  [KEY.down, 900],
  [KEY.left, 2400],
  [KEY.enter, 4300],
];

/** Every colour is 24-bit or the default, because the driver asks for full colour. */
function hexOf(color: number, usual: string): string {
  return color < 0 ? usual : `#${color.toString(16).padStart(6, '0')}`;
}

/** One row as SVG, in units of half a character's height. Its pixels are one path for each colour. */
function rowOf(line: xterm.IBufferLine): string {
  const cells = Array.from({ length: COLUMNS }, (_, x) => {
    const cell = line.getCell(x) as xterm.IBufferCell;
    const [pen, paper] = [hexOf(cell.getFgColor(), PEN), hexOf(cell.getBgColor(), PAPER)];
    const mark = cell.getChars() || ' ';
    return { pen, halves: [paper, mark === '▄' ? pen : paper], mark: mark === '▄' ? ' ' : mark };
  });
  const paths = new Map<string, string>();
  for (const y of [0, 1]) {
    for (let x = 0, start = 0; x < COLUMNS; x++) {
      const color = cells[x]?.halves[y] ?? PAPER;
      if (color === cells[x + 1]?.halves[y]) continue;
      if (color !== PAPER) paths.set(color, `${paths.get(color) ?? ''}M${start} ${y}.5H${x + 1}`);
      start = x + 1;
    }
  }
  const words: { x: number; text: string; pen: string }[] = [];
  for (const [x, { mark, pen }] of cells.entries()) {
    const last = words.at(-1);
    if (mark === ' ') continue;
    if (last?.pen === pen && last.x + last.text.length === x) last.text += mark;
    else words.push({ x, text: mark, pen });
  }
  return [
    ...[...paths].map(([color, path]) => `<path stroke="${color}" d="${path}"/>`),
    // Each word is stretched to its cells, so that any monospace font lines up.
    ...words.map(
      ({ x, text, pen }) =>
        `<text x="${x}" y="1.5" textLength="${text.length}" fill="${pen}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`,
    ),
  ].join('');
}

async function record(): Promise<{ at: number; rows: string[] }[]> {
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
  let seen = 0;
  const watch = (): void => {
    if (game.frames === seen) return;
    seen = game.frames;
    const rows = Array.from({ length: ROWS }, (_, y) =>
      rowOf(game.screen.buffer.active.getLine(y) as xterm.IBufferLine),
    );
    frames.push({ at: performance.now(), rows });
  };
  await game.until();
  for (const [key, rest] of PLAY) {
    watch();
    await game.press(key);
    for (const until = performance.now() + rest; performance.now() < until; await sleep(60)) {
      watch();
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
const [width, height] = [COLUMNS, ROWS * 2];
const film = frames.flatMap(({ rows }, frame) =>
  rows.map((row, y) => `<use href="#r${lines.indexOf(row)}" y="${frame * height + y * 2}"/>`),
);
const keyframes = frames
  .slice(0, -1)
  .map(
    ({ at }, frame) =>
      `${(((at - start) / length) * 100).toFixed(2)}%{transform:translateY(${-frame * height}px)}`,
  );

fs.writeFileSync(
  'docs/demo.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width * PIXEL}" height="${height * PIXEL}" shape-rendering="crispEdges" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="1.66">
<style>#film{animation:play ${Math.round(length)}ms step-end infinite}@keyframes play{${keyframes.join('')}}</style>
<rect width="${width}" height="${height}" fill="${PAPER}"/>
<defs>${lines.map((line, index) => `<g id="r${index}">${line}</g>`).join('\n')}</defs>
<g id="film">${film.join('')}</g>
</svg>
`,
);
