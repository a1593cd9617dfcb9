import { WANDERER } from '../../content/zombies/wanderer.ts';
import { isValidSide, SIDE_LIMITS, type Size } from '../../engine/board.ts';
import {
  type ClassicSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  maxZombies,
  SIDES,
} from '../../modes/classic/settings.ts';
import { parseWord, refuse, toInteger } from '../answers.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { menuPage, paragraph } from '../text/pages.ts';
import { capitalize, listWithOr, quoted } from '../text/phrases.ts';
import { sampleBoard } from './sample-board.ts';
import { stepper } from './stepper.ts';

export const SETTING_NAMES = ['rows', 'columns', 'zombies', 'difficulty'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** Sets one setting from an answer or a flag. */
export function withSetting(
  settings: ClassicSettings,
  name: SettingName,
  answer: string,
): ClassicSettings {
  if (name === 'difficulty') {
    return { ...settings, difficulty: parseWord(answer, name, DIFFICULTIES) };
  }
  const value = toInteger(answer);
  const isAllowed =
    name === 'zombies' ? value >= 1 && value <= maxZombies(settings) : isValidSide(value);
  if (!isAllowed) {
    refuse(`${quoted(answer)} will not do: ${name} must be ${allowed(settings, name)}.`);
  }
  return { ...settings, [name]: value };
}

function allowed(size: Size, name: SettingName): string {
  if (name === 'difficulty') return listWithOr(DIFFICULTIES);
  if (name === 'zombies') {
    return `1 to ${maxZombies(size)} on a ${size.rows}x${size.columns} board`;
  }
  return `an odd number from ${SIDE_LIMITS.min} to ${SIDE_LIMITS.max}`;
}

export async function chooseSettings({ frontend, dialogue }: Context): Promise<ClassicSettings> {
  let settings = DEFAULT_SETTINGS;
  frontend.show(
    menuPage('Classic', WANDERER.id, [
      paragraph(
        'One board, free switches, and zombies that wander at random. You can also type a setting, as in "rows 21".',
      ),
    ]),
  );
  for (;;) {
    const start = { answer: 'start', label: 'Start', description: 'Play with these settings.' };
    const choices = [start, ...SETTING_NAMES.map((name) => choiceOf(settings, name))];
    const { answer } = await dialogue.choose('Start, or change a setting?', choices, {
      preview: sampleBoard(settings),
    });
    const name = SETTING_NAMES.find((known) => known === answer);
    if (!name) return settings;
    const question = {
      text: `${capitalize(name)} (${allowed(settings, name)})?`,
      expects: 'text',
      defaultAnswer: String(settings[name]),
    } as const;
    settings =
      (await unlessCancelled(
        dialogue.ask(question, (typed) => withSetting(settings, name, typed)),
      )) ?? settings;
    if (settings.zombies > maxZombies(settings)) {
      settings = { ...settings, zombies: maxZombies(settings) };
      dialogue.say(`That board has room for only ${settings.zombies} zombies.`, 'accent');
    }
  }
}

function choiceOf(settings: ClassicSettings, name: SettingName): Choice {
  const values: readonly (string | number)[] = {
    rows: SIDES,
    columns: SIDES,
    zombies: Array.from({ length: maxZombies(settings) }, (_, index) => index + 1),
    difficulty: DIFFICULTIES,
  }[name];
  return stepper(name, capitalize(name), values, settings[name]);
}
