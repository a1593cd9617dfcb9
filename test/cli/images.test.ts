import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ANSWERS, ImageScreen, replyFrom } from '../helpers/image-terminals.ts';
import { openTerminal } from '../helpers/terminal.ts';

const CLASSIC = ['classic', '--seed', 'a'];
const IMAGE = { kitty: '\x1b_Ga=T', foot: '\x1bP0;1;q', nameless: '\x1bP0;1;q' };

const sends = (terminal, codes) =>
  terminal.until(() => expect(terminal.output.includes(codes)).toBe(true));

test.each(['kitty', 'foot'])(
  '%s gets images by itself, and none is left afterwards',
  async (name) => {
    const terminal = openTerminal(CLASSIC, { reply: replyFrom(ANSWERS[name]) });
    await sends(terminal, IMAGE[name]);
    expect(terminal.output.indexOf('Classic')).toBeLessThan(terminal.output.indexOf(IMAGE[name]));
    terminal.press('Right');
    await terminal.sees('any key skips');
    terminal.child.kill('SIGTERM');
    await terminal.exited();
    const screen = new ImageScreen({ width: 80, height: 24 }, { width: 10, height: 20 });
    screen.write(terminal.output);
    expect(screen.pixels().some(Boolean)).toBe(false);
    // The terminal would have echoed a reply that came too late.
    expect(terminal.output).not.toContain('^[[?62;');
  },
);

test('keys that come among the replies are kept, and no reply is typed', async () => {
  const reply = (question) =>
    `${replyFrom(ANSWERS.kitty)(question) ?? ''}${question === '\x1b[>0q' ? 'sa' : question === '\x1b[16t' ? 've' : ''}`;
  const terminal = openTerminal(CLASSIC, { reply });
  await sends(terminal, IMAGE.kitty);
  await terminal.until(() => expect(terminal.text()).toMatch(/^ > save\b/m));
});

test('a new size of font gives images of the new size', async () => {
  const answers = { ...ANSWERS.kitty };
  const terminal = openTerminal(CLASSIC, { reply: replyFrom(answers) });
  await sends(terminal, 's=120,v=80');
  answers['[16t'] = '[6;25;12t';
  terminal.child.kill('SIGWINCH');
  await sends(terminal, 's=144,v=100');
});

test('sixel images are sent again when the window gets the focus', async () => {
  const terminal = openTerminal(CLASSIC, { reply: replyFrom(ANSWERS.foot) });
  await sends(terminal, IMAGE.foot);
  await sends(terminal, '\x1b[?1004h');
  terminal.child.write('\x1b[I');
  await terminal.until(() => expect(terminal.output.split('\x1b[2J').length).toBeGreaterThan(2));
});

test('a terminal that is not known gets one offer, with a sample', async () => {
  const reply = replyFrom(ANSWERS.nameless);
  const first = openTerminal([], { reply });
  await first.sees('Do you see a green alien here?');
  await sends(first, IMAGE.nameless);
  first.press('\x03');
  await first.exited();

  const second = openTerminal([], { reply, folder: first.folder });
  await second.sees('What will it be?');
  second.press('options', 'Enter');
  await second.sees('Change which option?');
  expect(second.text()).toMatch(/Graphics.*pixels/);
  expect(second.output).not.toContain('green alien');
  expect(second.output).not.toContain(IMAGE.nameless);
  second.press('graphics images', 'Enter');
  await sends(second, IMAGE.nameless);
});

test("a player's earlier choice stands", async () => {
  const first = openTerminal([...CLASSIC], { reply: replyFrom(ANSWERS.vt100) });
  await first.sees('Classic');
  first.press('graphics pixels', 'Enter');
  const file = path.join(first.folder, 'data/alien-vs-zombie/preferences.json');
  await first.until(() => expect(fs.readFileSync(file, 'utf8')).toContain('pixels'));

  const second = openTerminal([], { reply: replyFrom(ANSWERS.kitty), folder: first.folder });
  await second.sees('What will it be?');
  second.press('options', 'Enter');
  await second.sees('Change which option?');
  expect(second.output).not.toContain(IMAGE.kitty);
});

test.each([
  ['a terminal without them', {}, ANSWERS.plainXterm],
  ['a terminal that answers nothing', {}, {}],
  ['tmux', { TMUX: 'yes' }, ANSWERS.kitty],
])('asking for images in %s says so, and plays on in pixels', async (_, env, answers) => {
  const terminal = openTerminal([...CLASSIC, '--graphics', 'images'], {
    env,
    reply: replyFrom(answers),
  });
  await terminal.sees('Images cannot be shown here');
  expect(terminal.text()).toContain('▄');
  expect(terminal.output.includes('\x1b[>0q')).toBe(!env.TMUX);
});
