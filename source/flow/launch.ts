import type { Recording } from '../storage/replay-file/recording.ts';
import { playCards } from './cards.ts';
import { COMMANDS } from './commands/index.ts';
import { type Environment, makeContext } from './context.ts';
import { unlessCancelled } from './dialogue.ts';
import { type Frontend, QuitRequested } from './frontend.ts';
import { obstacleTo } from './graphics.ts';
import { openHelpAtMenu } from './help/open.ts';
import type { MatchSource } from './keeper.ts';
import { showTitle } from './menus/title.ts';
import { play } from './play.ts';
import { watch } from './replay/watch.ts';

/** What the command line asked for. */
export type LaunchTarget =
  | { readonly at: 'title' }
  | { readonly at: 'cards'; readonly seed: string }
  | { readonly at: 'replay'; readonly recording: Recording }
  | ({ readonly at: 'match' } & MatchSource);

/** Runs the game on a front end until the player leaves. */
export async function launch(
  frontend: Frontend,
  environment: Environment,
  start: LaunchTarget,
): Promise<void> {
  const context = makeContext(frontend, environment);
  context.dialogue.showHelp = () => openHelpAtMenu(context, COMMANDS.classic);
  if (environment.overrides.graphics === 'images')
    void obstacleTo(context, 'images').then((obstacle) => obstacle && frontend.warn(obstacle));
  try {
    if (start.at === 'cards') {
      frontend.printOnExit((await unlessCancelled(playCards(context, start.seed))) ?? []);
    } else {
      const playing =
        start.at === 'replay'
          ? watch(context, start.recording)
          : start.at === 'match' && play(context, start);
      if ((await playing) !== 'done') await showTitle(context);
    }
  } catch (error) {
    if (!(error instanceof QuitRequested)) throw error;
  }
}
