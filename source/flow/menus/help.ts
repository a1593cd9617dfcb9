import { COMMANDS } from '../commands/index.ts';
import type { Context } from '../context.ts';
import { CLASSIC_HELP } from '../controllers/classic.ts';
import { codex } from '../text/campaign.ts';
import { helpPage } from '../text/help.ts';

/** The help for when no game is in play. */
export function readHelp({ frontend, profile }: Context): Promise<void> {
  const { met = [] } = profile.records.read();
  return frontend.read(
    helpPage(COMMANDS.classic, [...CLASSIC_HELP, ...codex(met)], frontend.controlsHelp('playing')),
  );
}
