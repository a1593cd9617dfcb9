import type { History } from '../../modes/history.ts';
import type { Match } from '../../modes/modes.ts';
import { takeCommand } from '../commands/run.ts';
import type { Context } from '../context.ts';
import { play } from '../play.ts';
import { replayCommands } from './commands.ts';
import { Viewer } from './viewer.ts';

/** Shows a replay, and the game that the player may make of it. Returns where they want to go then. */
export async function watch(context: Context, history: History): Promise<'title' | 'done'> {
  const { frontend, dialogue } = context;
  let taken: Match | undefined;
  const viewer = new Viewer(context, history, (self) =>
    replayCommands(self, (match) => {
      taken = match;
    }),
  );
  const { session } = viewer;
  if (frontend.isPlain) session.sayTurnMessages(true);
  await viewer.play();
  if (frontend.isPlain)
    dialogue.say(
      'The replay ends here. Commands: play, next, back, turn, battle, step, take, help.',
    );
  while (!session.hasExited && !taken) await takeCommand(session);
  frontend.configure(context.preferences);
  return taken ? play(context, { match: { ...taken, id: undefined, isPractice: true } }) : 'title';
}
