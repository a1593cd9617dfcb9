import { expect, test } from 'vitest';
import { QuitRequested } from '../../source/flow/frontend.ts';
import { launch } from '../../source/flow/launch.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { ScreenStore } from '../../source/ui/store.ts';
import { draw } from '../helpers/boards.ts';
import { createEnvironment, enterScratchFolder, launchTargetOf } from '../helpers/environment.ts';

const LAST_BLOW = 'zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _';

/** Gives the answers in turn, and returns the question that follows with what was said before it. */
async function after(start, answers) {
  const left = [...answers];
  const store = new ScreenStore();
  let last: unknown;
  store.read = async () => {};
  store.ask = async (question) => {
    last = { question, said: store.view.log.at(-1) };
    if (left.length === 0) throw new QuitRequested();
    return left.shift();
  };
  await launch(store, createEnvironment(), launchTargetOf(start));
  return left.length === 0 ? last : undefined;
}

/** Each list is tried once, by whichever way it is reached first. */
const seen = new Set();

test.each([
  ['the title', 'title', []],
  ['the menu of a game', packPuzzle(1), ['menu']],
  ['a solved puzzle', packPuzzle(1), ['right']],
  ['a won game', draw(LAST_BLOW), ['right']],
  ['a won battle', draw(`mode campaign; ${LAST_BLOW}`), ['right']],
  ['a won run', draw(`mode campaign; battle 12; ${LAST_BLOW}`), ['right']],
])(
  'every list of choices beyond %s refuses a wrong answer and asks again',
  async (_, start, way) => {
    enterScratchFolder();

    const paths = [way];
    for (const path of paths) {
      const { question } = (await after(start, path)) ?? {};
      if (!question?.choices || seen.has(question.text)) continue;
      seen.add(question.text);
      for (const wrong of ['999', 'x', '*', 'nonsense', '\x1b[2J']) {
        expect(await after(start, [...path, wrong])).toMatchObject({
          question: { text: question.text },
          said: { tone: 'bad' },
        });
      }
      paths.push(...question.choices.map(({ answer }) => [...path, answer]));
    }
    expect(seen).toContain((await after(start, way)).question.text);
  },
);
