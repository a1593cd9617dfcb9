import { outcomeOf } from '../../engine/position.ts';
import { actionsOf } from '../../modes/actions.ts';
import { lastBattleIn, movesIn, stretchesOf } from '../../modes/history.ts';
import type { MissedChance } from '../../modes/review.ts';
import { MAX_REVIEWED_TURNS, missedChances, takesChance } from '../../modes/review.ts';
import { refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../frontend.ts';
import type { Visit } from '../session.ts';
import { Session } from '../session.ts';
import { describeBoard } from '../text/board.ts';
import { capitalize, listWithOr, plural } from '../text/phrases.ts';
import { challengeOf, describeChance } from '../text/review.ts';
import { playTrial } from '../trial.ts';
import type { Command } from './command.ts';
import { commandsFor, demonstrate } from './perform.ts';

const [TRY, WATCH, SKIP, NEXT] = ['try', 'watch', 'skip', 'next'].map((label) => ({
  answer: label.charAt(0),
  label,
})) as [Choice, Choice, Choice, Choice];

export const REVIEW: Command = {
  name: 'review',
  description: 'After a battle, see the turns that had a much better line.',
  worksBetweenBattles: true,
  worksAtEnd: true,
  async run({ context, history, position }) {
    const moves = lastBattleIn(history);
    if (moves.length === 0)
      refuse(
        outcomeOf(position)
          ? 'A save does not hold the turns that led to it.'
          : 'There is no finished battle to review.',
      );
    const chances = missedChances(moves);
    if (chances.length === 0) {
      const turns =
        moves.length > MAX_REVIEWED_TURNS
          ? `the last ${MAX_REVIEWED_TURNS} turns`
          : plural(moves.length, 'turn');
      return context.dialogue.say(
        `Nothing was missed: the review found nothing much better in ${turns}.`,
        'accent',
      );
    }
    for (const [index, chance] of chances.entries()) {
      if (
        !(await unlessCancelled(study(context, chance, `Review ${index + 1} of ${chances.length}`)))
      )
        break;
    }
    context.frontend.clearLog();
  },
};

/** Returns when the player is ready for the next. */
async function study(context: Context, chance: MissedChance, status: string): Promise<true> {
  const { frontend, dialogue } = context;
  const { match, better } = chance;
  const visit: Visit = {
    backTo: 'review',
    present: () => ({ status, lesson: challengeOf(chance) }),
  };
  const visitBoard = (): Session => new Session(context, () => [], { match, visit });
  let shown = visitBoard();
  shown.hint = { switches: [], direction: chance.played.direction, preview: chance.playedFrom };
  if (frontend.isPlain) await frontend.read({ ...describeBoard(shown.scene), title: status });
  dialogue.say(describeChance(chance), 'accent');

  for (let onward = SKIP; ; ) {
    frontend.show(shown.scene);
    const choices = [TRY, WATCH, onward];
    const text = `${capitalize(listWithOr(choices.map(({ label }) => label)))}?`;
    const choice = await dialogue.ask(
      {
        text,
        expects: 'letter',
        choices,
        defaultAnswer: onward === SKIP ? WATCH.label : NEXT.label,
        cancelsTo: 'leave',
      },
      (answer) => pickChoice(answer, [TRY, WATCH, SKIP, NEXT]),
    );
    if (choice === SKIP || choice === NEXT) return true;
    if (choice === WATCH) {
      shown = visitBoard();
      await demonstrate(shown, actionsOf(better));
      dialogue.say(`Try: ${commandsFor(better)}`, 'accent');
      onward = NEXT;
    } else {
      const tried = await playTrial(context, match, {
        ...visit,
        intro: challengeOf(chance),
        isOver: ({ tally }) => tally.moves > match.tally.moves,
      });
      const isRight = movesIn(tried ? stretchesOf(tried.history) : []).some((move) =>
        takesChance(chance, move),
      );
      shown = isRight && tried ? tried : visitBoard();
      dialogue.say(
        tried
          ? isRight
            ? 'Well found! That is as good as any.'
            : 'That falls short.'
          : describeChance(chance),
        isRight ? 'good' : 'accent',
      );
      if (isRight) onward = NEXT;
    }
  }
}
