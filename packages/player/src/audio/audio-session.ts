/** The W3C Audio Session API, which TypeScript's DOM types lack. */
type WithAudioSession = Navigator & { readonly audioSession?: { type: string } };

/**
 * Asks to be heard as media is, which an iPhone's silent switch does not mute. That also stops other apps' music, so
 * the claim is held only while the game is audible. A type that the page chose itself is left alone.
 */
export class AudioSessionClaim {
  #isHeld = false;

  set(isWanted: boolean): void {
    const { audioSession }: WithAudioSession = navigator;
    if (!audioSession) return;
    if (isWanted && audioSession.type === 'auto') {
      audioSession.type = 'playback';
      this.#isHeld = true;
    } else if (!isWanted && this.#isHeld) {
      if (audioSession.type === 'playback') audioSession.type = 'auto';
      this.#isHeld = false;
    }
  }
}
