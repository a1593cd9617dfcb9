import { ZIB } from '../../content/aliens.ts';
import { WANDERER } from '../../content/zombies/wanderer.ts';
import { sizeOf } from '../../engine/board.ts';
import { isAlive, outcomeOf } from '../../engine/position.ts';
import { newRun } from '../../modes/campaign/run.ts';
import { type ClassicMatch, newClassic } from '../../modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../modes/classic/settings.ts';
import type { Match } from '../../modes/modes.ts';
import { TUTORIAL_LESSONS } from '../../modes/puzzle/chapters.ts';
import { recordClassic } from '../../storage/results.ts';
import type { Advice } from '../frontend.ts';
import type { Session } from '../session.ts';
import { isSteering } from '../steering.ts';
import { BASIC_LEGEND, CLASSIC_RULES } from '../text/help.ts';
import { page, paragraph, tallyTerms, terms } from '../text/pages.ts';
import { plural, shownSeed } from '../text/phrases.ts';
import { battleLesson, classicOpening } from '../text/tutorial.ts';
import { type AfterResult, type ModeController, PLAIN_ALIEN } from './controller.ts';
import { type NextStep, offerPlayAgain } from './play-again.ts';

export const CLASSIC_CONTROLLER: ModeController<ClassicMatch> = {
  threatView: ({ isTutorial }) => (isTutorial ? 'shown' : 'remembered'),
  steeringSetting: ({ isTutorial }) => (isTutorial ? 'elsewhere' : 'classic'),
  countsOnce: true,
  menuCommands: ['hint'],
  summary({ game: { position } }) {
    const { rows, columns } = sizeOf(position.board);
    return `Classic ${rows}x${columns}, turn ${position.turnNumber}, life ${position.alien.life}`;
  },

  present: (classic) => ({
    title: `${nameOf(classic)}, turn ${classic.game.position.turnNumber}${classic.seed && !classic.isTutorial ? `, seed ${shownSeed(classic.seed)}` : ''}`,
    lesson: classic.isTutorial ? battleLesson(classic.game.position.turnNumber) : undefined,
    coaching: classic.isTutorial && classic.tally.moves === 0 ? {} : undefined,
    ground: 'classic',
    alien: PLAIN_ALIEN,
    legend: BASIC_LEGEND,
  }),

  help: () => ({ rules: CLASSIC_RULES }),

  turnAdvice(classic, { preferences }, isOpening): Advice {
    const { tally, isTutorial, game } = classic;
    if (isTutorial) return { typed: [{ text: battleLesson(game.position.turnNumber) }] };
    if (isOpening) {
      const opening = classicOpening(isSteering(preferences, 'classic'));
      return tally.switches === 0 ? opening : { ...opening, typed: [] };
    }
    const isDrifting = tally.switches === 0 && tally.moves % 3 === 0;
    return isDrifting
      ? { typed: [{ text: 'Switch arrows to hit harder: try "arrow", or ask for "help".' }] }
      : {};
  },

  record(classic, { profile }) {
    if (!classic.isTutorial) profile.records.update((records) => recordClassic(records, classic));
  },

  resultPage(classic) {
    const { position } = classic.game;
    const outcome = outcomeOf(position);
    const [title, verdict] =
      outcome === 'victory'
        ? ['Victory!', `Every zombie is defeated, with ${position.alien.life} life to spare.`]
        : [
            'Defeat.',
            `The Alien has fallen, with ${plural(position.zombies.filter(isAlive).length, 'zombie')} left.`,
          ];
    return page(
      title,
      [
        paragraph(verdict),
        ...(classic.isTutorial
          ? [paragraph('That was the last lesson. Choose what to play next.', 'accent')]
          : []),
        terms({
          ...tallyTerms(classic.tally),
          Seed: (!classic.isTutorial && shownSeed(classic.seed)) || false,
        }),
      ],
      { banner: outcome, picture: outcome === 'victory' ? PLAIN_ALIEN.id : WANDERER.id },
    );
  },

  askWhatNext(classic, session) {
    return offerPlayAgain(
      session,
      classic.isTutorial ? 'What next?' : 'Play again? (y/n)',
      () => session.startOver({ type: 'play-again' }),
      classic.isTutorial ? waysFromTutorial(session) : [],
    );
  },
};

function nameOf({ difficulty, isTutorial }: ClassicMatch): string {
  return isTutorial
    ? `Tutorial ${TUTORIAL_LESSONS} of ${TUTORIAL_LESSONS}: A real battle`
    : `Classic (${difficulty ?? 'own board'})`;
}

function waysFromTutorial(session: Session): NextStep[] {
  const { newSeed } = session.context;
  const opening = (make: () => Match) => async (): Promise<AfterResult> => {
    session.open({ match: make() });
    return 'playing';
  };
  return [
    {
      answer: 'classic',
      label: 'Classic',
      description: 'A larger board, with two zombies.',
      follow: opening(() => newClassic(DEFAULT_SETTINGS, newSeed())),
    },
    {
      answer: 'campaign',
      label: 'Campaign',
      description: 'Twelve battles in a row, with upgrades.',
      follow: opening(() => newRun(ZIB, 1, newSeed())),
    },
  ];
}
