import { playCards } from './cards.ts';
import { makeContext, type World } from './context.ts';
import { unlessCancelled } from './dialogue.ts';
import { showTitle } from './menus/title.ts';
import { play } from './play.ts';
import { Leaving, type Port } from './port.ts';
import type { Opening } from './table.ts';

/** What the command line asked for. */
export type Start =
  | { readonly at: 'title' }
  | { readonly at: 'cards'; readonly seed: string }
  | ({ readonly at: 'match' } & Opening);

/** Runs the game on a front end until the player leaves. */
export async function launch(port: Port, world: World, start: Start): Promise<void> {
  const context = makeContext(port, world);
  try {
    if (start.at === 'cards') {
      port.leaveBehind((await unlessCancelled(playCards(context, start.seed))) ?? []);
    } else if (start.at === 'title' || (await play(context, start)) === 'title') {
      await showTitle(context);
    }
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
  }
}
