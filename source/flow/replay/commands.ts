import type { Position } from '../../engine/position.ts';
import type { Match } from '../../modes/modes.ts';
import { BoardFileError } from '../../storage/board-file/lines.ts';
import type { RecordedTurn } from '../../storage/replay-file/recording.ts';
import { parseNumber, refuse } from '../answers.ts';
import type { Command } from '../commands/command.ts';
import { HELP, QUIT, TITLE } from '../commands/general.ts';
import {
  BOARD,
  LEGEND,
  LOOK,
  PLAN,
  THREATS,
  tellRoute,
  toggleThreats,
} from '../commands/inspect.ts';
import { matchAt } from './today.ts';
import type { Viewer } from './viewer.ts';

const GAME_OVER = 'The game is over here. Go back a turn first.';

const NAVIGATION: readonly Command<Viewer>[] = [
  {
    name: 'play',
    description: 'Play the replay. At its end, start it again.',
    run: (viewer) => viewer.play(),
  },
  {
    name: 'next',
    description: 'Show one turn.',
    run: (viewer) => (viewer.isAtEnd ? refuse('The replay ends here.') : viewer.step()),
  },
  { name: 'back', description: 'Go back one turn.', run: (viewer) => viewer.stepBack() },
  {
    name: 'turn',
    usage: '[N]',
    description: 'Go to a turn of this battle.',
    run(viewer) {
      const turns = viewer.turns.filter(({ battle }) => battle === viewer.current.battle);
      return jump(viewer, 'turn', turns);
    },
  },
  {
    name: 'battle',
    usage: '[N]',
    description: 'Go to a battle of the run.',
    run: (viewer) => jump(viewer, 'battle', viewer.turns),
  },
  {
    name: 'step',
    usage: '[N]',
    description: 'Go to a step, as the progress bar counts them.',
    run: async (viewer) =>
      viewer.jumpTo(viewer.turns[await askNumber(viewer, 'step', 0, viewer.turns.length - 1)]),
  },
  {
    name: 'later',
    description: 'Go to the next battle, or to the end.',
    run(viewer) {
      const { turns, current } = viewer;
      return viewer.jumpTo(turns.find(({ battle }) => battle > current.battle) ?? turns.at(-1));
    },
  },
  {
    name: 'earlier',
    description: 'Go to the start of this battle, or of the one before.',
    run(viewer) {
      const { turns, current } = viewer;
      const before = turns[turns.indexOf(current) - 1];
      return viewer.jumpTo(turns.find(({ battle }) => battle === before?.battle));
    },
  },
  { name: 'faster', description: 'Play on faster.', run: (viewer) => playAt(viewer, 1) },
  { name: 'slower', description: 'Play on more slowly.', run: (viewer) => playAt(viewer, -1) },
];

/** These commands ask what might have happened, so they need the rules as well as the recording. */
const QUESTIONS: readonly Command<Viewer>[] = [
  { ...PLAN, run: (viewer) => tellRoute(viewer.context, positionToAskAbout(viewer)) },
  {
    ...THREATS,
    run(viewer) {
      if (!viewer.showsThreats) positionToAskAbout(viewer);
      toggleThreats(viewer);
    },
  },
];

/** `takeOver` is given the match that the player wants to go on with. */
export function replayCommands(takeOver: (match: Match) => void): Command<Viewer>[] {
  const take: Command<Viewer> = {
    name: 'take',
    description: 'Play on yourself from here, as practice.',
    run: ({ current }) => takeOver(matchToTakeOver(current)),
  };
  const basics = [...NAVIGATION, take].map((command) => ({ ...command, isBasic: true }));
  return [...basics, ...QUESTIONS, LOOK, BOARD, LEGEND, TITLE, HELP, QUIT];
}

function askNumber({ context }: Viewer, unit: string, min: number, max: number): Promise<number> {
  return context.dialogue.ask(
    { text: `Which ${unit} (${min} to ${max})?`, expects: 'text' },
    (answer) => parseNumber(answer, `the ${unit}`, min, max),
  );
}

async function jump(
  viewer: Viewer,
  unit: 'turn' | 'battle',
  among: readonly RecordedTurn[],
): Promise<void> {
  const number = await askNumber(viewer, unit, among[0]?.[unit] ?? 1, among.at(-1)?.[unit] ?? 1);
  await viewer.jumpTo(among.find((turn) => turn[unit] === number));
}

async function playAt(viewer: Viewer, by: number): Promise<void> {
  viewer.changeSpeed(by);
  if (!viewer.isAtEnd) await viewer.play();
}

function positionToAskAbout({ current, positionToday }: Viewer): Position {
  if (current.save.length === 0) refuse(GAME_OVER);
  return positionToday ?? refuse('This turn was played under older rules, so it has no forecast.');
}

function matchToTakeOver(turn: RecordedTurn): Match {
  if (turn.save.length === 0) refuse(GAME_OVER);
  try {
    return matchAt(turn);
  } catch (error) {
    if (!(error instanceof BoardFileError)) throw error;
    return refuse(`The current rules cannot play on from here: ${error.message}`);
  }
}
