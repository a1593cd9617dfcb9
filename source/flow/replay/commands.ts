import type { Stretch } from '../../modes/history.ts';
import type { Match } from '../../modes/modes.ts';
import { isFinished } from '../../modes/modes.ts';
import { parseNumber, refuse } from '../answers.ts';
import type { Command } from '../commands/command.ts';
import { HELP, QUIT, TITLE } from '../commands/general.ts';
import { BOARD, LOOK, PLAN, THREATS } from '../commands/inspect.ts';
import type { Viewer } from './viewer.ts';

/** `takeOver` is given the match that the player wants to go on with. */
export function replayCommands(viewer: Viewer, takeOver: (match: Match) => void): Command[] {
  const { stretches, current, session } = viewer;
  const askNumber = (unit: string, min: number, max: number): Promise<number> =>
    session.context.dialogue.ask(
      { text: `Which ${unit} (${min} to ${max})?`, expects: 'text' },
      (answer) => parseNumber(answer, `the ${unit}`, min, max),
    );
  const jump = async (unit: 'turn' | 'battle', among: readonly Stretch[]): Promise<void> => {
    const number = await askNumber(unit, among[0]?.[unit] ?? 1, among.at(-1)?.[unit] ?? 1);
    await viewer.jumpTo(among.find((stretch) => stretch[unit] === number));
  };
  const playAt = (by: number) => (): Promise<void> | void => {
    viewer.changeSpeed(by);
    return viewer.isAtEnd ? undefined : viewer.play();
  };
  return [
    { name: 'play', description: 'Play on; at the end, from the start.', run: () => viewer.play() },
    {
      name: 'next',
      description: 'Show one turn.',
      run: () => (viewer.isAtEnd ? refuse('The replay ends here.') : viewer.step()),
    },
    { name: 'back', description: 'Go back one turn.', run: () => viewer.stepBack() },
    {
      name: 'turn',
      usage: '[N]',
      description: 'Go to a turn of this battle.',
      run: () =>
        jump(
          'turn',
          stretches.filter(({ battle }) => battle === current.battle),
        ),
    },
    {
      name: 'battle',
      usage: '[N]',
      description: 'Go to a battle of the run.',
      run: () => jump('battle', stretches),
    },
    {
      name: 'step',
      usage: '[N]',
      description: 'Go to a step of the whole replay, as the bar counts them.',
      run: async () => viewer.jumpTo(stretches[await askNumber('step', 0, stretches.length - 1)]),
    },
    {
      name: 'later',
      description: 'Go to the next battle, or to the end.',
      run: () =>
        viewer.jumpTo(stretches.find(({ battle }) => battle > current.battle) ?? stretches.at(-1)),
    },
    {
      name: 'earlier',
      description: 'Go to the start of this battle, or of the one before.',
      run() {
        const before = stretches[stretches.indexOf(current) - 1];
        return viewer.jumpTo(stretches.find(({ battle }) => battle === before?.battle));
      },
    },
    { name: 'faster', description: 'Play on faster.', run: playAt(1) },
    { name: 'slower', description: 'Play on more slowly.', run: playAt(-1) },
    {
      name: 'take',
      description: 'Take over from here. That game is not recorded.',
      run() {
        if (isFinished(current.match)) refuse('The game is over here. Go back a turn first.');
        takeOver(current.match);
      },
    },
    PLAN,
    LOOK,
    THREATS,
    BOARD,
    TITLE,
    HELP,
    QUIT,
  ];
}
