import type { Match } from '../../modes/modes.ts';
import type { Recording } from '../../storage/replay-file/recording.ts';
import { takeCommand } from '../commands/take-command.ts';
import type { Context } from '../context.ts';
import { play } from '../play.ts';
import { replayCommands } from './commands.ts';
import { Viewer } from './viewer.ts';

/** Shows a replay, and plays on from it if the player takes over. Returns where to go next. */
export async function watch(context: Context, recording: Recording): Promise<'title' | 'done'> {
  const { frontend, dialogue } = context;
  let taken: Match | undefined;
  const commands = replayCommands((match) => {
    taken = match;
  });
  const viewer = new Viewer(context, recording, commands);
  await viewer.jumpTo(recording.turns[0]);
  if (recording.missing) dialogue.say(recording.missing, 'accent');
  if (!viewer.isAtEnd) await viewer.play();
  const text = 'The replay ends here. Commands: play, next, back, turn, battle, step, take, help.';
  frontend.advise({ typed: [{ text }] });
  while (!viewer.hasExited && !taken) await takeCommand(viewer);
  frontend.configure(context.preferences);
  return taken ? play(context, { match: { ...taken, id: undefined, isPractice: true } }) : 'title';
}
