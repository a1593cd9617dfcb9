import { isDeepStrictEqual } from 'node:util';
import { defaultGraphics, type ImageSupport } from '../../flow/graphics.ts';
import type { ImagePainter } from '../images/painter.ts';
import type { ImageProtocol } from '../images/patches.ts';
import type { ScreenState } from '../screen-state.ts';
import { type ImageTerminal, measureCharacter, probeImages } from './image-probe.ts';
import type { Replies } from './replies.ts';

/** What the terminal can do with images, and the code for that, which is loaded when it is first needed. */
export class TerminalImages {
  painter: ImagePainter | undefined;
  protocol: ImageProtocol | undefined;
  private readonly replies: Replies;
  /** Called when there is a new painter. */
  private readonly onChange: () => void;
  private terminal: ImageTerminal | undefined;
  private isWanted = false;
  /** The size of a character may have changed since it was measured. */
  private isStale = false;
  private isUpdating = false;

  constructor(replies: Replies, onChange: () => void) {
    this.replies = replies;
    this.onChange = onChange;
  }

  get support(): ImageSupport {
    return !this.terminal ? 'none' : this.terminal.isTrusted ? 'trusted' : 'claimed';
  }

  async probe(): Promise<ImageSupport> {
    this.terminal = await probeImages(this.replies);
    return this.support;
  }

  async loadIfNeeded({
    graphics = defaultGraphics(this.support),
    scene,
  }: ScreenState): Promise<void> {
    const isNeeded = graphics === 'images' || (scene?.type === 'page' && scene.offersImages);
    if (this.isWanted || !isNeeded || !this.terminal) return;
    this.isWanted = true;
    await this.update();
  }

  /** For when the size of the font may have changed. */
  async measureAgain(): Promise<void> {
    this.isStale = true;
    if (this.isWanted) await this.update();
  }

  /** Only one runs at a time, since dragging a window's edge asks for many. */
  private async update(): Promise<void> {
    if (this.isUpdating || !this.terminal) return;
    this.isUpdating = true;
    const { ImagePainter, PROTOCOLS } = await import('../images/painter.ts');
    const { protocol } = this.terminal;
    let character = this.painter?.character ?? this.terminal.character;
    while (this.isStale) {
      this.isStale = false;
      character = (await measureCharacter(this.replies, protocol)) ?? character;
    }
    this.isUpdating = false;
    if (isDeepStrictEqual(character, this.painter?.character)) return;
    this.protocol ??= new PROTOCOLS[protocol]();
    this.painter = new ImagePainter(character);
    this.onChange();
  }
}
