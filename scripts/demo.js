// Plays the built game in kitty, and takes the README's two pictures. It runs under xvfb-run.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const ROUTE = ['Up', 'Down', 'Left', 'Up', 'Right', 'Down', 'Right', 'Up', 'Right'];
const SECONDS = 12;
/** These make a character 10x20 pixels. */
const KITTY = [
  'font_family=DejaVu Sans Mono',
  'font_size=12',
  'adjust_line_height=1',
  'remember_window_size=no',
  'initial_window_width=80c',
  'initial_window_height=24c',
  'placement_strategy=top-left',
  'cursor_blink_interval=0',
];
const GRAB = `-f x11grab -draw_mouse 0 -framerate 20 -video_size 800x480 -i ${process.env.DISPLAY}`;
/** One palette for the whole film, and no dithering, so that what stands still is stored once. */
const TO_GIF = 'mpdecimate=hi=0,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-demo-'));
const xdotool = (...args) => execFileSync('xdotool', args);

async function ffmpeg(options, ...args) {
  const child = spawn('ffmpeg', [...`-y -v error ${options}`.split(' '), ...args], {
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('ffmpeg has failed.');
}

async function withGame(graphics, play) {
  const game = ['dist/launch.cjs', '--load', 'scripts/demo.avz', '--graphics', graphics];
  const kitty = spawn(
    'kitty',
    ['--config=NONE', ...KITTY.flatMap((option) => ['-o', option]), process.execPath, ...game],
    { stdio: 'ignore', env: { ...process.env, XDG_DATA_HOME: path.join(folder, graphics) } },
  );
  const exit = once(kitty, 'exit');
  try {
    await once(kitty, 'spawn');
    // There is no window manager to place the window or to give it the keys.
    xdotool(...'search --sync --onlyvisible --class kitty windowmove 0 0 windowfocus'.split(' '));
    await sleep(3000);
    await play();
  } finally {
    kitty.kill();
    await exit;
  }
}

async function layRoute() {
  for (const key of ROUTE) {
    await sleep(600);
    xdotool('key', key);
  }
  await sleep(1500);
}

try {
  const film = path.join(folder, 'film.mkv');
  await withGame('images', async () => {
    const recording = ffmpeg(`${GRAB} -t ${SECONDS} -c:v libx264rgb -qp 0 -preset ultrafast`, film);
    await sleep(600);
    await layRoute();
    xdotool('key', 'Return');
    await recording;
  });
  await ffmpeg('-i', film, '-vf', TO_GIF, '-final_delay', '200', 'docs/demo.gif');
  await withGame('pixels', async () => {
    await layRoute();
    await ffmpeg(`${GRAB} -frames:v 1 -pix_fmt rgb24 docs/pixels.png`);
  });
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
