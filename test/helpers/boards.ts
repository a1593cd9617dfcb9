import fs from 'node:fs';
import { playTurn } from '../../source/engine/game.ts';
import { commandsFor } from '../../source/flow/commands/perform.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { solve } from '../../source/modes/puzzle/solve.ts';
import { readBoardFile } from '../../source/storage/board-file/index.ts';
import { writeGrid } from '../../source/storage/board-file/rows.ts';

export function read(text, seed = 'test') {
  return readBoardFile(Buffer.from(text), { seed });
}

export function fixture(name, seed = 'test') {
  return read(fs.readFileSync(`fixtures/${name}.avz`), seed);
}

/**
 * A board file from a drawing. Lines with a word in them are facts; the Alien and the zombies get
 * harmless attributes unless a fact gives others.
 */
export function fileOf(drawing) {
  const lines = drawing
    .split(/[\n;]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const facts = lines.filter((line) => /[a-z]{3}/.test(line));
  const rows = lines.filter((line) => !facts.includes(line));
  const usual = [
    ['alien', 'life 100'],
    ...[...rows.join('').matchAll(/\d/g)].map(([digit]) => [
      `zombie ${digit}`,
      'life 500 attack 0 range 1',
    ]),
  ];
  const missing = usual
    .filter(([who]) => !facts.some((fact) => fact.startsWith(who)))
    .map((words) => words.join(' '));
  return ['alien-vs-zombie 1', ...missing, ...facts, 'board', ...rows, 'end', ''].join('\n');
}

/** Like `draw`, but as if it had come of real play. */
export function drawSave(drawing, seed = 'test') {
  return { ...draw(drawing, seed), isTyped: false };
}

export function draw(drawing, seed = 'test') {
  return read(fileOf(drawing), seed);
}

export function move(match, direction) {
  return apply(match, { type: 'move', direction });
}

/** The match with arrows switched, each given as a row, a column and a direction. */
export function switched(match, ...switches) {
  return applyAll(
    match,
    switches.map(([row, column, direction]) => ({
      type: 'switch',
      cell: { row: row - 1, column: column - 1 },
      direction,
    })),
  );
}

/** The match with its power aimed at a row and a column, and in a direction if it takes one. */
export function armed(match, row, column, direction) {
  const cell = { row: row - 1, column: column - 1 };
  return apply(match, { type: 'power', cell, direction }).match;
}

/** Plays one turn, and gives easy ways to look at it. Cells count from 1, as in the drawings. */
export function turnOf(match, direction) {
  const { game, steps } = playTurn(match.game, direction);
  const events = steps.map(({ event }) => event);
  const stopped = (steps.findLast(({ event }) => event.type === 'stop') ?? steps.at(-1)).position;
  return {
    game,
    steps,
    events,
    position: game.position,
    /** The position as the Alien's move ended. */
    stopped,
    stop: placeOf(stopped.alien),
    lives: game.position.zombies.map(({ life }) => life),
    of: (type) => events.filter((event) => event.type === type),
  };
}

export function placeOf({ cell }) {
  return [cell.row + 1, cell.column + 1];
}

export const picture = writeGrid;

export function seeds(count) {
  return Array.from({ length: count }, (_, index) => `seed-${index}`);
}

/** A puzzle's solution, as commands. */
export function solutionOf(puzzle) {
  return solve(puzzle.game.position).solutions[0].plans.map(commandsFor).join('; ');
}
