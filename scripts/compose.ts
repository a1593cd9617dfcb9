// Searches for puzzles, and prints the best with their scores; without an idea, it scores the pack.
// With `hoarder` in place of an idea, it measures the bot that takes every arrow.
// Usage: npm run compose -- [IDEA] [--size 3x5] [--par 2-4] [--with PIECE,...]
//   [--decoys N] [--bait OBJECT,...] [--runs N] [--work N] [--seed TEXT]

import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { sizeOf } from '../source/engine/board.ts';
import { Random } from '../source/engine/random.ts';
import {
  appraise,
  keepsDecoys,
  type Proof,
  prove,
  simplified,
} from '../source/modes/puzzle/appraisal.ts';
import { CHAPTERS, PACK_NUMBERS } from '../source/modes/puzzle/chapters.ts';
import { compose } from '../source/modes/puzzle/composer.ts';
import { dailyPuzzle } from '../source/modes/puzzle/daily.ts';
import { hoarderWins } from '../source/modes/puzzle/decoys.ts';
import { IDEAS, type Idea } from '../source/modes/puzzle/ideas.ts';
import { makePuzzle, type Puzzle } from '../source/modes/puzzle/puzzle.ts';
import { readBoardFile } from '../source/storage/board-file/index.ts';
import { writePuzzleFile } from '../source/storage/board-file/write.ts';
import { printHeader, printRow, timesText } from './statistics.ts';

const {
  values,
  positionals: [name],
} = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '3x5' },
    par: { type: 'string', default: '2-4' },
    with: { type: 'string' },
    decoys: { type: 'string', default: '0' },
    bait: { type: 'string' },
    runs: { type: 'string', default: '8' },
    work: { type: 'string', default: '3000000' },
    seed: { type: 'string', default: 'pack' },
  },
});

const HEADINGS = [
  'Size',
  'Par',
  'Pieces',
  'Decoys',
  'Idle piece',
  'Fools greedy',
  'Fools learner',
  'Fools hoarder',
  'Near misses',
  'Surprises',
  'Difficulty',
  'Insight',
];

function scoresOf(proof: Proof): (string | number)[] {
  const { rows, columns } = sizeOf(proof.position.board);
  const { pieces, decoys, nearMisses, surprises, difficulty, insight, ...fools } = appraise(proof);
  const answers = [
    simplified(proof, { work: Infinity }, keepsDecoys(proof)),
    fools.foolsGreedy,
    fools.foolsLearner,
    fools.foolsHoarder,
  ].map((is) => (is ? 'yes' : 'no'));
  return [
    `${rows}x${columns}`,
    proof.solution.switches,
    pieces,
    decoys,
    ...answers,
    nearMisses,
    surprises,
    difficulty,
    insight.toFixed(1),
  ];
}

function scorePack(): void {
  printHeader('Puzzle', ...HEADINGS);
  for (const number of PACK_NUMBERS) printRow(number, ...scoresOf(proofOf(packed(number))));
}

/** Counts the puzzles that the hoarder solves, in each chapter and in a year of dailies. */
function scoreHoarder(): void {
  const count = (label: string, puzzles: readonly Puzzle[]): void => {
    const solved = puzzles.filter((puzzle) => hoarderWins(proofOf(puzzle).lines));
    printRow(label, `${solved.length} of ${puzzles.length}`);
  };
  printHeader('Puzzles', 'The hoarder solves at par');
  for (const { name, numbers } of CHAPTERS) count(name, numbers.map(packed));
  const times: number[] = [];
  const dailies = Array.from({ length: 365 }, (_, day) => {
    const start = performance.now();
    const puzzle = dailyPuzzle(new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10));
    times.push(performance.now() - start);
    return puzzle;
  });
  count('The dailies of 2027', dailies);
  console.log(
    `\nComposing a daily (median, 95th percentile): ${timesText(times)}. The slowest: ${Math.round(Math.max(...times))} ms.`,
  );
}

/** This script is bundled elsewhere, so `packPuzzle` would not find the pack beside it. */
function packed(number: number): Puzzle {
  const file = fs.readFileSync(`source/storage/pack/${String(number).padStart(2, '0')}.avz`);
  return readBoardFile(file, { seed: '' }) as Puzzle;
}

function proofOf({ start, par }: Puzzle): Proof {
  return prove(start.position, par, { work: Infinity }) as Proof;
}

function search(idea: Idea): void {
  const [rows = 3, columns = rows] = values.size.split('x').map(Number);
  const [min = 2, max = min] = values.par.split('-').map(Number);
  const baits = values.bait?.split(',') ?? [];
  const recipe = {
    ...idea,
    size: { rows, columns },
    par: { min, max },
    needs: [...idea.needs, ...(values.with?.split(',') ?? [])],
    decoys: Math.max(Number(values.decoys), baits.length),
    baits,
  };
  const found = Array.from({ length: Number(values.runs) }, (_, run) =>
    compose(recipe, Random.fromSeed(`${values.seed}/${run}`), Number(values.work)),
  );
  for (const best of found.sort((a, b) => b.worth - a.worth).slice(0, 3)) {
    console.log(
      `# ${scoresOf(best)
        .map((score, index) => `${HEADINGS[index]}: ${score}`)
        .join(', ')}`,
    );
    console.log(
      writePuzzleFile(makePuzzle(best.position, best.solution.switches, '', { from: 'file' })),
    );
  }
}

if (name === undefined) scorePack();
else if (name === 'hoarder') scoreHoarder();
else if (Object.hasOwn(IDEAS, name)) search(IDEAS[name as keyof typeof IDEAS]);
else throw new Error(`Give "hoarder", or one of these ideas: ${Object.keys(IDEAS).join(', ')}.`);
