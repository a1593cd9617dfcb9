import { sizeOf } from '../../engine/board.ts';
import { isAlive, outcomeOf } from '../../engine/position.ts';
import { type Classic, rematch } from '../../modes/classic/classic.ts';
import { WANDERER } from '../../modes/classic/wanderer.ts';
import { move } from '../../modes/match.ts';
import { addClassic } from '../../storage/results.ts';
import type { Block, Note } from '../port.ts';
import { BASIC_LEGEND } from '../words/help.ts';
import { glossary, heading, page, paragraph, tallyTerms, terms } from '../words/pages.ts';
import { plural } from '../words/phrases.ts';
import { battleHint } from './advice.ts';
import { offerAnother } from './another.ts';
import type { Host } from './host.ts';

export const CLASSIC_HELP: readonly Block[] = [
  heading('On the board'),
  glossary([...BASIC_LEGEND, { ...WANDERER, glyph: '1-9' }]),
  paragraph('Range is counted in steps: rows apart plus columns apart.'),
];

export const CLASSIC_HOST: Host<Classic> = {
  summary({ game: { position } }) {
    const { rows, columns } = sizeOf(position.board);
    return `Classic ${rows}x${columns}, turn ${position.turnNumber}, life ${position.alien.life}`;
  },

  dress: (classic) => ({
    title: `${nameOf(classic)}, turn ${classic.game.position.turnNumber}, seed ${classic.seed}`,
    boardName: 'Board',
    legend: BASIC_LEGEND,
  }),

  help: () => CLASSIC_HELP,

  greet({ tally }, { port }, isOpening): Note[] {
    const how = port.isPlain
      ? 'Switch one with "arrow", or ask for "help".'
      : 'Press Tab to plan, or click an arrow.';
    if (isOpening && tally.switches === 0) {
      return [
        { text: 'Turning arrows is how to win: lay a long route that ends in a zombie.' },
        { text: how, hue: 'amber' },
      ];
    }
    const isDrifting = tally.switches === 0 && tally.moves % 3 === 0;
    return isDrifting ? [{ text: `Turn arrows to hit harder. ${how}`, hue: 'amber' }] : [];
  },

  move,
  hint: ({ game }) => battleHint(game.position),
  isFinished: ({ game }) => outcomeOf(game.position) !== undefined,
  record: (classic, { profile }) =>
    profile.records.update((records) => addClassic(records, classic)),

  conclude(classic, table) {
    const { position } = classic.game;
    const outcome = outcomeOf(position);
    const [title, verdict] =
      outcome === 'victory'
        ? ['Victory!', `Every zombie is defeated, with ${position.alien.life} life to spare.`]
        : [
            'Defeat.',
            `The Alien has fallen, with ${plural(position.zombies.filter(isAlive).length, 'zombie')} left.`,
          ];
    table.context.port.show(
      page(
        title,
        [paragraph(verdict), terms({ ...tallyTerms(classic.tally), Seed: classic.seed })],
        outcome,
      ),
    );
    return offerAnother(table, 'Play again?', async () => rematch(classic));
  },
};

function nameOf({ difficulty }: Classic): string {
  return `Classic (${difficulty ?? 'own board'})`;
}
