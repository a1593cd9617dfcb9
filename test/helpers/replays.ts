import { ZIB } from '../../source/content/aliens.ts';
import { recorded, startReplay } from '../../source/flow/replay/recorder.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { planningBot } from '../../source/solver/bots.ts';
import { readReplayFile } from '../../source/storage/replay-file/index.ts';

export const readReplay = (text) => readReplayFile(Buffer.from(text));

/** A game that is recorded as it is played. */
export function recordingOf(start) {
  const game = {
    match: start,
    replay: startReplay(start, 'it is a test'),
    /** Each action, with its steps and the match after it. */
    played: [],
    play(...actions) {
      for (const action of actions) {
        const { match: after, steps } = apply(game.match, action);
        game.replay = recorded(game.replay, { action, before: game.match, after, steps });
        game.played.push({ action, steps, after });
        game.match = after;
      }
    },
  };
  return game;
}

/** The replay of a bot's run, up to the end of its second battle. */
export function twoBattlesText() {
  const game = recordingOf(newRun(ZIB, 1, 'history'));
  while (game.match.path.length < 2 || game.match.doors.length === 0) {
    if (game.match.doors.length > 0) game.play({ type: 'pick-door', door: 0 });
    else game.play(...actionsOf(planningBot(1)(game.match.game.position)));
  }
  return game.replay.text;
}

export const twoBattles = () => readReplay(twoBattlesText());

export function movesIn({ turns }) {
  return turns.flatMap(({ actions }) =>
    actions.flatMap(({ action }) => (action.type === 'move' ? action.direction : [])),
  );
}
