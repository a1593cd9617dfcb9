// Searches for puzzles, and prints the best with their scores; without an idea, it scores the pack.
// Usage: npm run compose -- [IDEA] [--size 3x5] [--par 2-4] [--with PIECE,...] [--runs N] [--work N] [--seed TEXT]

import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { sizeOf } from '../source/engine/board.ts';
import { Random } from '../source/engine/random.ts';
import { appraise, type Proof, prove, simplified } from '../source/modes/puzzle/appraisal.ts';
import { PACK_NUMBERS } from '../source/modes/puzzle/chapters.ts';
import { compose } from '../source/modes/puzzle/composer.ts';
import { IDEAS, type Idea } from '../source/modes/puzzle/ideas.ts';
import { makePuzzle, type Puzzle } from '../source/modes/puzzle/puzzle.ts';
import { readBoardFile } from '../source/storage/board-file/index.ts';
import { writePuzzleFile } from '../source/storage/board-file/write.ts';
import { printHeader, printRow } from './statistics.ts';

const {
  values,
  positionals: [name],
} = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '3x5' },
    par: { type: 'string', default: '2-4' },
    with: { type: 'string' },
    runs: { type: 'string', default: '8' },
    work: { type: 'string', default: '3000000' },
    seed: { type: 'string', default: 'pack' },
  },
});

const HEADINGS = [
  'Size',
  'Par',
  'Pieces',
  'Idle piece',
  'Fools greedy',
  'Fools learner',
  'Near misses',
  'Surprises',
  'Difficulty',
  'Insight',
];

function scoresOf(proof: Proof): (string | number)[] {
  const { rows, columns } = sizeOf(proof.position.board);
  const { pieces, foolsGreedy, foolsLearner, nearMisses, surprises, difficulty, insight } =
    appraise(proof);
  const answers = [simplified(proof, { work: Infinity }), foolsGreedy, foolsLearner].map((is) =>
    is ? 'yes' : 'no',
  );
  return [
    `${rows}x${columns}`,
    proof.solution.switches,
    pieces,
    ...answers,
    nearMisses,
    surprises,
    difficulty,
    insight.toFixed(1),
  ];
}

function scorePack(): void {
  printHeader('Puzzle', ...HEADINGS);
  for (const number of PACK_NUMBERS) {
    const file = fs.readFileSync(`source/storage/pack/${String(number).padStart(2, '0')}.avz`);
    const { start, par } = readBoardFile(file, { seed: '' }) as Puzzle;
    printRow(number, ...scoresOf(prove(start.position, par, { work: Infinity }) as Proof));
  }
}

function search(idea: Idea): void {
  const [rows = 3, columns = rows] = values.size.split('x').map(Number);
  const [min = 2, max = min] = values.par.split('-').map(Number);
  const recipe = {
    ...idea,
    size: { rows, columns },
    par: { min, max },
    needs: [...idea.needs, ...(values.with?.split(',') ?? [])],
  };
  const found = Array.from({ length: Number(values.runs) }, (_, run) =>
    compose(recipe, Random.fromSeed(`${values.seed}/${run}`), Number(values.work)),
  );
  for (const best of found.sort((a, b) => b.insight - a.insight).slice(0, 3)) {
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
else if (Object.hasOwn(IDEAS, name)) search(IDEAS[name as keyof typeof IDEAS]);
else throw new Error(`The idea must be one of: ${Object.keys(IDEAS).join(', ')}.`);
