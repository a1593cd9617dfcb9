import { outcomeOf } from '../../engine/position.ts';
import { actionsOf } from '../../modes/actions.ts';
import {
  MAX_REVIEWED_TURNS,
  type MissedChance,
  missedChances,
  takesChance,
} from '../../modes/review.ts';
import { readReplayFile } from '../../storage/replay-file/index.ts';
import { lastBattleIn } from '../../storage/replay-file/recording.ts';
import { refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { moveToday } from '../replay/today.ts';
import { Session, type Visit } from '../session.ts';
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
  description: 'After a battle, see the chances that you missed.',
  worksBetweenBattles: true,
  worksAtEnd: true,
  async run({ context, keeper, position }) {
    const text = keeper?.replay?.text;
    const turns = text ? lastBattleIn(readReplayFile(Buffer.from(text))) : [];
    if (turns.length === 0)
      refuse(
        outcomeOf(position)
          ? 'This game was loaded from a save, which holds no turns to review.'
          : 'There is no finished battle to review.',
      );
    const reviewed = turns.slice(-MAX_REVIEWED_TURNS);
    const moves = reviewed.flatMap((turn) => moveToday(turn) ?? []);
    const unjudged = reviewed.length - moves.length;
    const caveat =
      unjudged > 0 && `The review leaves out ${plural(unjudged, 'turn')} played under older rules.`;
    if (caveat && moves.length === 0) refuse(caveat);
    const chances = missedChances(moves);
    if (chances.length === 0) {
      const span = `${turns.length > reviewed.length ? 'the last ' : ''}${plural(moves.length, 'turn')}`;
      context.dialogue.say(
        `Nothing was missed: the review found no clearly better move in ${span}.`,
        'accent',
      );
    }
    for (const [index, chance] of chances.entries()) {
      if (
        !(await unlessCancelled(study(context, chance, `Review ${index + 1} of ${chances.length}`)))
      )
        break;
    }
    if (chances.length > 0) context.frontend.clearLog();
    if (caveat) context.dialogue.say(caveat, 'accent');
  },
};

/** Goes through one missed chance, and returns when the player is ready for the next. */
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
  frontend.describe({ ...shown.scene, title: status });
  dialogue.say(describeChance(chance), 'accent');

  for (let wayOn = SKIP; ; ) {
    frontend.show(shown.scene);
    const choices = [TRY, WATCH, wayOn];
    const text = `${capitalize(listWithOr(choices.map(({ label }) => label)))}?`;
    const choice = await dialogue.ask(
      {
        text,
        expects: 'letter',
        choices,
        defaultAnswer: wayOn === SKIP ? WATCH.label : NEXT.label,
        cancelsTo: 'leave',
      },
      (answer) => pickChoice(answer, [TRY, WATCH, SKIP, NEXT]),
    );
    if (choice === SKIP || choice === NEXT) return true;
    if (choice === WATCH) {
      shown = visitBoard();
      await demonstrate(shown, actionsOf(better));
      dialogue.say(`Try: ${commandsFor(better)}`, 'accent');
      wayOn = NEXT;
    } else {
      const tried = await playTrial(context, match, {
        ...visit,
        intro: challengeOf(chance),
        isOver: ({ tally }) => tally.moves > match.tally.moves,
      });
      const isRight = tried?.lastMove !== undefined && takesChance(chance, tried.lastMove);
      shown = isRight && tried ? tried : visitBoard();
      dialogue.say(
        tried
          ? isRight
            ? "Well found! That is as good as the review's own move."
            : 'That falls short.'
          : describeChance(chance),
        isRight ? 'good' : 'accent',
      );
      if (isRight) wayOn = NEXT;
    }
  }
}
