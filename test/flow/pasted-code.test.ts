import { expect, test } from 'vitest';
import { transcript } from '../helpers/environment.ts';
import { pasted } from '../helpers/keys.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo } from '../helpers/text.ts';

const [HEAD, TAIL] = ['z162489x4k8s5vsa4m8', 'nn0nzx3pwq9541b8h5gr6zgbv'];
const CODE = HEAD + TAIL;
const OPENED = /Switches 0, par \d/;

const PASTES = [
  `alien-vs-zombie puzzle ${HEAD}\n ${TAIL}`,
  `${HEAD}\r\n${TAIL}\r\n`,
  `${HEAD} ${TAIL}`,
  `$ npx alien-vs-zombie puzzle ${CODE}`,
  `\`${CODE}\``,
  `${CODE.toUpperCase()}.`,
  `Zib says: try \`alien-vs-zombie puzzle ${CODE}\`, up for it?`,
  `\`\`\`\nalien-vs-zombie puzzle\n${CODE}\n\`\`\``,
  `> ${HEAD}\n> ${TAIL}.`,
  ` alien-vs-zombie puzzle ${HEAD}    ▄▄▄  p Pod\n ${TAIL}    ▄▄   -10 to nearest`,
];

test.each(PASTES)('the code is found in %j, and nothing else is done', async (text) => {
  const screen = await openScreen('title');
  await screen.press('puzzles', 'Enter', pasted(text), 'Enter');
  const { scene, log } = screen.store.view;
  expect([scene.type, log.filter(({ tone }) => tone === 'bad')]).toEqual(['battle', []]);
});

test.each(PASTES)('plain mode finds the code in %j', async (text) => {
  expect(await transcript('title', ['puzzles', ...text.split(/\r?\n/)])).toMatch(OPENED);
});

test.each([`${CODE}; hint`, `${CODE} hint`, `npx alien-vs-zombie puzzle ${CODE}; hint`, '3; hint'])(
  'the command in "%s" is still run',
  async (line) => {
    expect(await transcript('title', ['puzzles', line])).toContain('Try: ');
  },
);

test('a cut code is named in the refusal, and a number works afterwards', async () => {
  const line = `npx alien-vs-zombie puzzle ${HEAD}.`;
  const printed = await transcript('title', ['puzzles', line, '3']);
  expect(answerTo(printed, line)).toContain(`"${HEAD}" will not do as a puzzle code: it is cut`);
  expect(answerTo(printed, '3')).toMatch(OPENED);
});
