import { isValidSide, SIDE, type Size } from '../../engine/board.ts';
import {
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  mostZombies,
  type Settings,
  SIDES,
} from '../../modes/classic/settings.ts';
import { parseWord, refuse, toInteger } from '../answers.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../port.ts';
import { page, paragraph } from '../words/pages.ts';
import { capital, either, quoted } from '../words/phrases.ts';
import { stepper } from './stepper.ts';

export const SETTING_NAMES = ['rows', 'columns', 'zombies', 'difficulty'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** Sets one setting from an answer or a flag. */
export function withSetting(settings: Settings, name: SettingName, answer: string): Settings {
  if (name === 'difficulty') {
    return { ...settings, difficulty: parseWord(answer, name, DIFFICULTIES) };
  }
  const value = toInteger(answer);
  const isAllowed =
    name === 'zombies' ? value >= 1 && value <= mostZombies(settings) : isValidSide(value);
  if (!isAllowed) {
    refuse(`${quoted(answer)} will not do: ${name} must be ${allowed(settings, name)}.`);
  }
  return { ...settings, [name]: value };
}

function allowed(size: Size, name: SettingName): string {
  if (name === 'difficulty') return either(DIFFICULTIES);
  if (name === 'zombies') {
    return `1 to ${mostZombies(size)} on a ${size.rows}x${size.columns} board`;
  }
  return `an odd number from ${SIDE.least} to ${SIDE.most}`;
}

export async function chooseSettings({ port, talk }: Context): Promise<Settings> {
  let settings = DEFAULT_SETTINGS;
  port.show(
    page('Classic', [
      paragraph(
        'One board, free switches, and zombies that wander at random. You can also type a setting, as in "rows 21".',
      ),
    ]),
  );
  for (;;) {
    const start = { answer: 'start', label: 'Start', about: 'Play with these settings.' };
    const { answer } = await talk.choose('Start, or change a setting?', [
      start,
      ...SETTING_NAMES.map((name) => choiceOf(settings, name)),
    ]);
    const name = SETTING_NAMES.find((known) => known === answer);
    if (!name) return settings;
    const question = {
      text: `${capital(name)} (${allowed(settings, name)})?`,
      wants: 'text',
      usual: String(settings[name]),
    } as const;
    settings =
      (await unlessCancelled(talk.ask(question, (typed) => withSetting(settings, name, typed)))) ??
      settings;
    if (settings.zombies > mostZombies(settings)) {
      settings = { ...settings, zombies: mostZombies(settings) };
      talk.say(`That board has room for only ${settings.zombies} zombies.`, 'amber');
    }
  }
}

function choiceOf(settings: Settings, name: SettingName): Choice {
  const values: readonly (string | number)[] = {
    rows: SIDES,
    columns: SIDES,
    zombies: Array.from({ length: mostZombies(settings) }, (_, index) => index + 1),
    difficulty: DIFFICULTIES,
  }[name];
  return stepper(name, capital(name), values, settings[name]);
}
