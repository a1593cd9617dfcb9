import { SPEEDS } from '../../storage/preferences.ts';
import { parseWord } from '../answers.ts';
import { type Context, setPreferences } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import { page, paragraph } from '../text/pages.ts';
import { listWithOr } from '../text/phrases.ts';
import { stepper } from './stepper.ts';

const ON_OR_OFF = ['on', 'off'] as const;

export async function editOptions(context: Context): Promise<void> {
  const { frontend, dialogue } = context;
  const askWord = <Word extends string>(
    what: string,
    words: readonly Word[],
  ): Promise<Word | undefined> =>
    unlessCancelled(
      dialogue.ask({ text: `Set the ${what} to ${listWithOr(words)}?`, expects: 'text' }, (typed) =>
        parseWord(typed, `the ${what}`, words),
      ),
    );

  frontend.show(page('Options', [paragraph('With the mouse off, your terminal can select text.')]));
  for (;;) {
    const { speed, mouse } = context.preferences;
    const choices = [
      stepper('speed', 'Speed', SPEEDS, speed),
      stepper('mouse', 'Mouse', ON_OR_OFF, mouse ? 'on' : 'off'),
      { answer: 'back', label: 'Back' },
    ];
    const choice = await unlessCancelled(
      dialogue.choose('Change which option?', choices, {
        defaultAnswer: frontend.isPlain ? 'back' : 'speed',
      }),
    );
    if (!choice || choice.answer === 'back') return;
    if (choice.answer === 'speed') {
      const chosen = await askWord('speed', SPEEDS);
      if (chosen) setPreferences(context, { speed: chosen });
    } else {
      const chosen = await askWord('mouse', ON_OR_OFF);
      if (chosen) setPreferences(context, { mouse: chosen === 'on' });
    }
  }
}
