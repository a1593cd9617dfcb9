import type { Graphics } from '../storage/preferences.ts';
import type { Context } from './context.ts';

/**
 * What a terminal has said of images. It is `trusted` if it is of a kind that the game has been seen
 * to work in, since some that claim images show only a black screen.
 */
export type ImageSupport = 'none' | 'claimed' | 'trusted';

const CANNOT_SHOW = {
  images:
    'Images cannot be shown here, so the game goes on without them. They need a terminal that has them, with colour on, outside tmux and screen.',
  pixels: 'Pixels cannot be shown here: they need the full screen, 256 colours and narrow blocks.',
};

/** The look for a player who has not chosen one. */
export function defaultGraphics(support: ImageSupport): Graphics {
  return support === 'trusted' ? 'images' : 'pixels';
}

/** Why a look cannot be shown, or nothing if it can. */
export async function obstacleTo(
  { frontend }: Context,
  graphics: Graphics | undefined,
): Promise<string | undefined> {
  if (graphics === 'images' && (await frontend.imageSupport) === 'none') return CANNOT_SHOW.images;
  return graphics === 'pixels' && !frontend.canShowPixels ? CANNOT_SHOW.pixels : undefined;
}

/** Images are offered once, where the terminal claims them and the player has chosen no look. */
export async function isImageOfferDue({ frontend, preferences }: Context): Promise<boolean> {
  if (preferences.graphics || preferences.hasSeenImageOffer) return false;
  return (await frontend.imageSupport) === 'claimed';
}
