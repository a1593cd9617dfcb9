import { idsOf } from '../../content/index.ts';
import { MODIFIERS, sortedModifiers } from '../../content/modifiers/index.ts';
import type { Modifier } from '../../content/modifiers/modifier.ts';
import { parseWord } from '../answers.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { menuPage, paragraph } from '../text/pages.ts';

/** Turns modifiers on and off until the player is done. Backing out keeps what is on. */
export async function chooseModifiers(
  { frontend, dialogue }: Context,
  start: readonly Modifier[],
): Promise<readonly Modifier[]> {
  frontend.show(
    menuPage('Modifiers', 'bomb', [
      paragraph('A run with these has its own records. With a kind one it earns no feats.'),
    ]),
  );
  for (let chosen = start; ; ) {
    const choices = [...choicesFor(true, chosen), ...choicesFor(false, chosen)];
    const choice = await unlessCancelled(
      dialogue.choose(
        'Turn which on or off?',
        [...choices, { answer: 'done', label: 'Done', isMinor: true }],
        { defaultAnswer: 'done', selected: choices[0]?.answer, cancelsTo: 'done' },
      ),
    );
    const modifier = MODIFIERS.find(({ id }) => id === choice?.answer);
    if (!modifier) return chosen;
    chosen = chosen.includes(modifier)
      ? chosen.filter((each) => each !== modifier)
      : sortedModifiers([...chosen, modifier]);
  }
}

function choicesFor(isKind: boolean, chosen: readonly Modifier[]): Choice[] {
  return MODIFIERS.filter((modifier) => modifier.isKind === isKind).map((modifier, index) => ({
    answer: modifier.id,
    label: `[${chosen.includes(modifier) ? 'x' : ' '}] ${modifier.name}`,
    description: modifier.description,
    heading: index > 0 ? undefined : isKind ? 'Kind' : 'Cruel',
  }));
}

/** Reads names that are set apart by commas or spaces. */
export function parseModifiers(names: string): Modifier[] {
  const ids = names
    .trim()
    .split(/[\s,]+/)
    .filter((name, index) => name || index === 0)
    .map((name) => parseWord(name, 'a modifier', idsOf(MODIFIERS)));
  return MODIFIERS.filter(({ id }) => ids.includes(id));
}
