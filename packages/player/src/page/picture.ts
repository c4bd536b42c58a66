import { signal as createSignal } from '@preact/signals';
import type { ReadonlyWorld, SettingValues } from '@tickloom/core';
import { createStage, type DrawOptions, type Stage, type StageOptions } from '@tickloom/renderer';
import type { View } from '../view/view.ts';

interface PictureOptions extends Pick<StageOptions, 'prefer'> {
  /** Destroys the stage, even while it is still loading. */
  readonly signal: AbortSignal;
  options(): SettingValues;
}

/** A view's scene on a stage. It draws only while something changes, so a paused game costs nothing. */
export class Picture {
  readonly #stage = createSignal<Stage | undefined>(undefined);
  #isStale = true;

  /** Undefined until the scene is built. */
  get stage(): Stage | undefined {
    return this.#stage.value;
  }

  async open(element: HTMLElement, view: View, { signal, options, prefer }: PictureOptions): Promise<void> {
    const stage = await createStage(element, { ...view.stage, prefer });
    try {
      if (!signal.aborted) await view.scene(stage, { options });
    } finally {
      if (signal.aborted) stage.destroy();
      else signal.addEventListener('abort', () => stage.destroy());
    }
    if (signal.aborted) return;
    stage.onResize(() => this.invalidate());
    this.#stage.value = stage;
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
