import tty from 'node:tty';
import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { detectCapabilities, readsEscapeCodes } from '../../source/cli/capabilities.ts';
import { HELP_TOPICS } from '../../source/flow/help/topics.ts';
import { fixture } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';

const TERMINAL = { isTTY: true, getColorDepth: tty.WriteStream.prototype.getColorDepth };

test.skipIf(process.platform === 'win32').each([
  ['', {}, 'full'],
  ['', { TERM: 'screen.xterm-256color', STY: '1.pts-0' }, 256],
  ['', { TERM: 'screen' }, 256],
  ['', { STY: '1.pts-0' }, 256],
  ['', { TERM: 'screen-256color', TMUX: 'yes' }, 'full'],
  ['', { FORCE_COLOR: '1' }, 'full'],
  ['', { FORCE_COLOR: '2' }, 256],
  ['', { FORCE_COLOR: '3', STY: '1.pts-0' }, 'full'],
  ['', { FORCE_COLOR: '2', NO_COLOR: '1' }, 0],
  ['--color=always', { NO_COLOR: '1' }, 'full'],
  ['--color always', { FORCE_COLOR: '0' }, 'full'],
  ['--color', { TERM: 'vt100' }, 16],
  ['--color=auto', { NO_COLOR: '1' }, 0],
  ['--color=never', {}, 0],
  ['--color=false', {}, 0],
  ['--color=always --no-color', {}, 0],
])('in a full-colour terminal, "%s" with %j gives colours: %s', (flags, env, colors) => {
  const args = parseArguments(flags.split(' ').filter(Boolean));
  const all = { TERM: 'xterm-256color', COLORTERM: 'truecolor', ...env };
  expect([detectCapabilities(args, all, TERMINAL).colors, args.words]).toEqual([colors, []]);
});

test('on Windows, the mouse needs Node 22.17 or 24.2', () => {
  const versions = ['20.20.2', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter(readsEscapeCodes)).toEqual(['22.17.0', '24.2.0', '25.0.0']);
});

test('without a mouse, nothing speaks of one', async () => {
  const screen = await openScreen(fixture('boards/ring'), { hasMouse: false });
  await screen.press('?');
  const seen = [JSON.stringify(screen.store.view.log)];
  for (const _ of HELP_TOPICS) {
    seen.push(screen.text());
    await screen.press('Tab');
  }
  expect(seen.join()).not.toMatch(/click|drag|\[Mouse|Shift-Tab/i);
});
