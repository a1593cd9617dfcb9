import type { Capabilities } from '../ui/theme/theme.ts';
import type { Arguments } from './arguments.ts';

type Env = NodeJS.ProcessEnv;

/** Terminals with 256 colours or more, which older versions of Node do not know by name. */
const RICH_TERMINALS = /256|direct|kitty|alacritty|foot|wezterm|ghostty/;

/** The levels of `FORCE_COLOR`. Many people set 1 only to turn colour on, so that limits nothing. */
const FORCED_COLORS = new Map<string | undefined, Capabilities['colors']>([
  ['2', 256],
  ['3', 'full'],
]);

/** What the terminal can show, as far as the flags and the environment tell. */
export function detectCapabilities(
  { toggles, color }: Arguments,
  env: Env,
  output: NodeJS.WriteStream,
): Capabilities {
  const colors = wantsColor(color, env) ? colorsOf(env, output) : 0;
  const isAscii = toggles.ascii || !hasUnicode(env);
  const hearsCodes = process.platform !== 'win32' || readsEscapeCodes(process.versions.node);
  const isLimited = colors === 0 || isAscii || FORCED_COLORS.get(env.FORCE_COLOR) === 256;
  return {
    colors,
    isAscii,
    hasMouse: hearsCodes,
    sendsWheelAsKeys: /kitty/.test(env.TERM ?? '') || env.TERM_PROGRAM === 'vscode',
    mayHaveImages: hearsCodes && !isLimited && !isMultiplexed(env),
    mayHaveWideBlocks: /^(ja|ko|zh)/.test(localeOf(env)),
  };
}

function wantsColor(when: Arguments['color'], { TERM = '', NO_COLOR, FORCE_COLOR }: Env): boolean {
  if (when !== 'auto') return when === 'always';
  return !(NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false' || /^vt\d/.test(TERM));
}

function colorsOf(env: Env, output: NodeJS.WriteStream): Capabilities['colors'] {
  // Node would answer 1 wherever `CI` is set, and overlooks `COLORTERM` inside tmux.
  const { CI: _ci, NO_COLOR: _noColor, FORCE_COLOR, ...terminal } = env;
  const { TERM = '', COLORTERM = '' } = terminal;
  const forced = FORCED_COLORS.get(FORCE_COLOR);
  if (forced) return forced;
  if (/^(linux$|vt\d)/.test(TERM)) return 16;
  const depth = output.isTTY ? output.getColorDepth(terminal) : 1;
  if (depth >= 24 || /^(truecolor|24bit)$/.test(COLORTERM)) return isGnuScreen(env) ? 256 : 'full';
  return depth >= 8 || RICH_TERMINALS.test(TERM) ? 256 : 16;
}

/** It garbles full colour, yet hands down the outer terminal's `COLORTERM`. tmux may use its name. */
function isGnuScreen({ STY, TERM = '', TMUX }: Env): boolean {
  return Boolean(STY) || (TERM.startsWith('screen') && !TMUX);
}

function isMultiplexed({ STY, TERM = '', TMUX }: Env): boolean {
  return Boolean(STY || TMUX) || /^(screen|tmux)/.test(TERM);
}

/** On Windows, older versions of Node pass on neither the mouse nor Shift-Tab. */
export function readsEscapeCodes(nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

function hasUnicode(env: Env): boolean {
  if (/^(linux|vt\d+|dumb|ansi)$/.test(env.TERM ?? '')) return false;
  // Windows and many containers name no locale, and their terminals speak UTF-8.
  return !localeOf(env) || /utf-?8/i.test(localeOf(env));
}

function localeOf(env: Env): string {
  return env.LC_ALL || env.LC_CTYPE || env.LANG || '';
}
