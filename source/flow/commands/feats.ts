import { featsPage } from '../text/feats.ts';
import type { Command } from './command.ts';

export const LIST_FEATS: Command = {
  name: 'feats',
  description: 'List the feats, earned or not.',
  worksAtEnd: true,
  worksBetweenBattles: true,
  run: ({ context, match }) =>
    context.frontend.read(featsPage(context.profile, 'alienKind' in match ? match : undefined)),
};
