import { WANDERER } from '../../content/zombies/wanderer.ts';
import { sizeOf } from '../../engine/board.ts';
import { isAlive, outcomeOf } from '../../engine/position.ts';
import type { ClassicMatch } from '../../modes/classic/classic.ts';
import { recordClassic } from '../../storage/results.ts';
import type { Block, Message } from '../frontend.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { glossary, heading, page, paragraph, tallyTerms, terms } from '../text/pages.ts';
import { plural } from '../text/phrases.ts';
import { type ModeController, PLAIN_ALIEN } from './controller.ts';
import { offerPlayAgain } from './play-again.ts';

export const CLASSIC_HELP: readonly Block[] = [
  heading('On the board'),
  glossary([...BASIC_LEGEND, { ...WANDERER, glyph: '1-9' }]),
  paragraph('Range is counted in steps: rows apart plus columns apart.'),
];

export const CLASSIC_CONTROLLER: ModeController<ClassicMatch> = {
  threatView: 'remembered',

  summary({ game: { position } }) {
    const { rows, columns } = sizeOf(position.board);
    return `Classic ${rows}x${columns}, turn ${position.turnNumber}, life ${position.alien.life}`;
  },

  present: (classic) => ({
    title: `${nameOf(classic)}, turn ${classic.game.position.turnNumber}, seed ${classic.seed}`,
    ground: 'classic',
    alien: PLAIN_ALIEN,
    legend: BASIC_LEGEND,
  }),

  help: () => CLASSIC_HELP,

  turnMessages({ tally }, { frontend }, isOpening): Message[] {
    const how = frontend.isPlain
      ? 'Switch one with "arrow", or ask for "help".'
      : 'Press Tab to plan, or click an arrow.';
    if (isOpening && tally.switches === 0) {
      return [
        { text: 'Turning arrows is how to win: lay a long route that ends in a zombie.' },
        { text: how, tone: 'accent' },
      ];
    }
    const isDrifting = tally.switches === 0 && tally.moves % 3 === 0;
    return isDrifting ? [{ text: `Turn arrows to hit harder. ${how}`, tone: 'accent' }] : [];
  },

  record: (classic, { profile }) =>
    profile.records.update((records) => recordClassic(records, classic)),

  showResult(classic, session) {
    const { position } = classic.game;
    const outcome = outcomeOf(position);
    const [title, verdict] =
      outcome === 'victory'
        ? ['Victory!', `Every zombie is defeated, with ${position.alien.life} life to spare.`]
        : [
            'Defeat.',
            `The Alien has fallen, with ${plural(position.zombies.filter(isAlive).length, 'zombie')} left.`,
          ];
    session.context.frontend.show(
      page(
        title,
        [paragraph(verdict), terms({ ...tallyTerms(classic.tally), Seed: classic.seed })],
        { banner: outcome, picture: outcome === 'victory' ? PLAIN_ALIEN.id : WANDERER.id },
      ),
    );
    return offerPlayAgain(session, 'Play again?', async () => ({ type: 'play-again' }));
  },
};

function nameOf({ difficulty }: ClassicMatch): string {
  return `Classic (${difficulty ?? 'own board'})`;
}
