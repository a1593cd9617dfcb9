import type { Power } from '../../engine/definitions.ts';
import { crossfire } from '../../modes/campaign/traits.ts';
import type { Plan } from '../../solver/search.ts';
import type { Advice, Message } from '../frontend.ts';
import { gistOf } from './power.ts';

/** One lesson for each turn of the tutorial's battle. The last is repeated on later turns. */
const BATTLE_LESSONS = [
  'This zombie moves and hits back. Its 10/2 means 10 damage from up to 2 tiles away. Tiles marked ! are unsafe to stop on. The heart gives 20 life.',
  'The tiles that you crossed are your trail. New pieces grow on it. Your attack starts from 0 again, so lay a new route.',
  'This zombie steps at random. A ? after a number means that luck decides, and that the number shows the worst case.',
];

export function battleLesson(turnNumber: number): string {
  return BATTLE_LESSONS[Math.min(turnNumber, BATTLE_LESSONS.length) - 1] as string;
}

/** By the number of a lesson, the plan that the player is led through key by key. */
export const GUIDED_PLANS: Readonly<Record<number, Plan>> = {
  1: { switches: [], direction: 'right' },
  2: { switches: [], direction: 'left' },
  3: { switches: [{ cell: { row: 3, column: 2 }, direction: 'right' }], direction: 'right' },
};

export const DIRECTION_KEY_NAMES = 'Up, Down, Left or Right';

/** What the tutorial tells a player who steers, at each point of a turn. */
export const PROMPTS = {
  aim: (key: string) => `Press ${key} to aim the Alien.`,
  keep: (key: string) =>
    `(A) marks where you would stop. The cursor frames the first arrow on your route. That arrow needs no switch, so press ${key} to keep it.`,
  switch: (key: string) =>
    `Now the cursor is on the next arrow. Press ${key} to switch it. A switched arrow is blue, and has a dot.`,
  steer:
    'Press a direction to point the arrow under the cursor. Backspace steps back. (A) marks where you would stop.',
  noArrow: 'This route has no arrow. (A) marks where you would stop. Aim another way.',
  stepBack: 'This route does not win. Press Backspace to step back.',
  firstGo:
    'The gold line is your route. Each arrow on it adds 20 attack. × is your ram, and KO means that the zombie falls. Press Enter to go.',
  go: 'This route wins. Press Enter to go.',
  battle:
    'Lay a route into the zombie, and press Enter to go. "If you go" lists your damage and your life for each way.',
};

export const POWER_KEY = '.';

/** How the first battle leads through Zib's power. Each fits one line of the log at 80x24. */
export const POWER_PROMPTS = {
  start: `Press "${POWER_KEY}" to lay an arrow of your own: Signpost.`,
  move: 'Move the cursor to a tile with ◇, and press Enter.',
  point: 'Press the way that your arrow should point.',
  armed: `Your arrow is laid. Steer on; "${POWER_KEY}" takes it back.`,
};

/** The first battle's log has no room for this rule until a route brings it about. */
export const CROSSFIRE_PROMPT = `Crossfire: ${crossfire(1).description}`;

/** What a power does and how to use it. On the screen it is at most two lines of the log. */
export function powerOpening(power: Power): Required<Omit<Advice, 'mouse'>> {
  const { name, takesDirection } = power;
  const usage = `power ROW COLUMN${takesDirection ? ' DIRECTION' : ''}`;
  return {
    keys: [{ text: gistOf(power, ` (press "${POWER_KEY}")`), tone: 'accent' }],
    typed: [{ text: `Arm ${name} with "${usage}" before you move.` }],
  };
}

export const ARROWS_RETURN = 'Used arrows grow back, and your switches stay.';

/** The first words of a game of Classic. */
export function classicOpening(isSteering: boolean): Advice {
  const [first, byKeys, byMouse] = isSteering
    ? [
        `Aim with ${DIRECTION_KEY_NAMES}. Enter goes.`,
        'Each arrow on your route adds 20 attack.',
        'Or drag the Alien to lay a route over arrows.',
      ]
    : [
        `${DIRECTION_KEY_NAMES} sends the Alien at once.`,
        'Press Tab to lay a route over arrows first.',
        'Press Tab, or drag the Alien, to lay a route.',
      ];
  // Each fits one line of the log at 80x24.
  const withTip = (tip: string): Message[] => [
    { text: first, tone: 'accent' },
    { text: tip, tone: 'accent' },
    { text: 'You can also type commands: try "left" or "help".' },
  ];
  return {
    keys: withTip(byKeys),
    mouse: withTip(byMouse),
    typed: [
      { text: 'Switching arrows is how to win: lay a long route that ends in a zombie.' },
      { text: 'Switch one with "arrow", or ask for "help".' },
    ],
  };
}
