import {
  GRAPHICS,
  type Graphics,
  KEY_PRESETS,
  type KeyPreset,
  type Preferences,
  SPEEDS,
  type Speed,
} from '../../storage/preferences.ts';
import { parseWord } from '../answers.ts';
import { type Context, setPreferences } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import { defaultGraphics, type ImageSupport, obstacleTo } from '../graphics.ts';
import { menuPage, paragraph } from '../text/pages.ts';
import { capitalize, listWithOr } from '../text/phrases.ts';
import { sampleBoard } from './sample-board.ts';
import { stepper } from './stepper.ts';

/** A preference as the player sets it. */
interface Option {
  readonly name: string;
  readonly values: readonly string[];
  valueIn(preferences: Preferences, support: ImageSupport): string;
  /** The value is one of `values`. */
  changeTo(value: string): Partial<Preferences>;
}

export const GRAPHICS_OPTION: Option = {
  name: 'graphics',
  values: GRAPHICS,
  valueIn: ({ graphics }, support) => graphics ?? defaultGraphics(support),
  changeTo: (value) => ({ graphics: value as Graphics }),
};

export const KEYS_OPTION: Option = {
  name: 'keys',
  values: KEY_PRESETS,
  valueIn: ({ keys = 'arrows' }) => keys,
  changeTo: (value) => ({ keys: value as KeyPreset }),
};

const OPTIONS: readonly Option[] = [
  {
    name: 'speed',
    values: SPEEDS,
    valueIn: ({ speed }) => speed,
    changeTo: (value) => ({ speed: value as Speed }),
  },
  {
    name: 'mouse',
    values: ['on', 'off'],
    valueIn: ({ mouse }) => (mouse ? 'on' : 'off'),
    changeTo: (value) => ({ mouse: value === 'on' }),
  },
  GRAPHICS_OPTION,
  KEYS_OPTION,
];

const NOTE =
  'With the mouse off, your terminal can select text. Images need a terminal that shows them, and pixels need 256 colours. Letters keep your own background. With wasd or vi keys, a command begins with a colon.';

export async function editOptions(context: Context): Promise<void> {
  const { frontend, dialogue } = context;
  frontend.show(menuPage('Options', 'crystal', [paragraph(NOTE)]));
  const support = await frontend.imageSupport;
  for (;;) {
    const choices = [
      ...OPTIONS.map(({ name, values, valueIn }) =>
        stepper(name, capitalize(name), values, valueIn(context.preferences, support)),
      ),
      { answer: 'back', label: 'Back' },
    ];
    const choice = await unlessCancelled(
      dialogue.choose('Change which option?', choices, {
        defaultAnswer: 'back',
        selected: 'speed',
        preview: sampleBoard(),
      }),
    );
    const option = OPTIONS.find(({ name }) => name === choice?.answer);
    if (!option) return;
    await unlessCancelled(askOption(context, option));
  }
}

export async function askOption(
  context: Context,
  { name, values, changeTo }: Option,
): Promise<void> {
  const value = await context.dialogue.ask(
    { text: `Set the ${name} to ${listWithOr(values)}?`, expects: 'text' },
    (typed) => parseWord(typed, `the ${name}`, values),
  );
  const change = changeTo(value);
  setPreferences(context, change);
  const obstacle = await obstacleTo(context, change.graphics);
  if (obstacle) context.dialogue.say(obstacle, 'accent');
}
