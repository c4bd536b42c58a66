import { signal as createSignal } from '@preact/signals';
import type { ReadonlyWorld, SettingValues } from '@tickloom/core';
import { createStage, type DrawOptions, type Stage, type StageOptions } from '@tickloom/renderer';
import type { View } from '../view/view.ts';
import { type Recovery, recoverFromLoss } from './picture-recovery.ts';

interface PictureOptions extends Pick<StageOptions, 'prefer' | 'send'>, Pick<Recovery, 'onLost'> {
  /** Destroys the stage, even while it is still loading. */
  readonly signal: AbortSignal;
  options(): SettingValues;
  /** The scene could not be built again after a loss. */
  onError?(error: unknown): void;
}

/** A view's scene on a stage. It draws only while something changes, so a paused game costs nothing. */
export class Picture {
  readonly #stage = createSignal<Stage | undefined>(undefined);
  #isStale = true;

  /** Undefined until the scene is built. */
  get stage(): Stage | undefined {
    return this.#stage.value;
  }

  /** Builds the scene on a new stage, which takes the place of any earlier one. */
  async open(element: HTMLElement, view: View, given: PictureOptions): Promise<void> {
    const { signal, options, prefer, send, onLost, onError = reportError } = given;
    const stage = await createStage(element, { ...view.stage, prefer, send });
    try {
      if (!signal.aborted) await view.scene(stage, { options });
    } finally {
      if (signal.aborted) stage.destroy();
      else signal.addEventListener('abort', () => stage.destroy());
    }
    if (signal.aborted) return;
    stage.onResize(() => this.invalidate());
    recoverFromLoss(stage, {
      onLost,
      rebuild: (backend) => void this.open(element, view, { ...given, prefer: backend }).catch(onError),
    });
    this.stage?.destroy();
    this.#stage.value = stage;
    this.invalidate();
  }

  invalidate(): void {
    this.#isStale = true;
  }

  tick(world: ReadonlyWorld): void {
    this.stage?.tick(world);
    this.invalidate();
  }

  reset(world: ReadonlyWorld): void {
    this.stage?.reset(world);
    this.invalidate();
  }

  draw(frame: DrawOptions): void {
    if (!this.stage || !(this.#isStale || frame.elapsed)) return;
    this.#isStale = false;
    this.stage.draw(frame);
  }
}
