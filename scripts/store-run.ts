// Stores a bot's run under the campaign's present edition, so that a test notices when a rule changes.
// Usage: npm run store-run
import fs from 'node:fs';
import { ZIB } from '../source/content/aliens.ts';
import { MODIFIERS } from '../source/content/modifiers/index.ts';
import { recorded, startReplay } from '../source/flow/replay/recorder.ts';
import { type Action, actionsOf } from '../source/modes/actions.ts';
import { apply } from '../source/modes/apply.ts';
import { CAMPAIGN, newRun, type Run, runOutcome } from '../source/modes/campaign/run.ts';
import { planningBot } from '../source/solver/bots.ts';

const FILE = `fixtures/replay-2/run-edition-${CAMPAIGN.edition}.avz`;
const MOVES = 24;
const SEEDS_TRIED = 20;

function nextActions({ doors, game }: Run): Action[] {
  if (doors.length > 0) return [{ type: 'pick-door', door: doors.length - 1 }];
  return actionsOf(planningBot(2)(game.position));
}

/** The replay of a run's first moves, or nothing if the run ends before it has made enough. */
function replayOf(seed: string): string | undefined {
  // With every modifier on, the stored turns depend on as many rules as they can.
  let run = newRun(ZIB, 1, seed, { modifiers: MODIFIERS });
  let replay = startReplay(run, 'the run is new');
  while (run.tally.moves < MOVES) {
    if (runOutcome(run)) return undefined;
    for (const action of nextActions(run)) {
      const { match: after, steps } = apply(run, action);
      replay = recorded(replay, { action, before: run, after, steps });
      run = after;
    }
  }
  return replay.text;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

if (fs.existsSync(FILE))
  fail(`${FILE} exists. Raise the edition, or delete that file if its edition was never released.`);

let text: string | undefined;
for (let seed = 0; seed < SEEDS_TRIED; seed++) text ??= replayOf(`stored-${seed}`);
fs.writeFileSync(FILE, text ?? fail(`None of ${SEEDS_TRIED} runs lasted for ${MOVES} moves.`));
console.log(`Stored ${FILE}.`);
