import { test as base, expect } from '@playwright/test';
import { openModulePage } from './module-page.fixture.ts';

/** Its `page` has the renderer and no player: see `page.fixture.ts` for the globals. Any error there fails the test. */
export const test = base.extend({
  backend: ['webgl', { option: true }],
  async page({ page, backend }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => /PixiJS|WebGL: /.test(message.text()) && errors.push(message.text()));
    await openModulePage(page, 'packages/renderer/src/page.fixture.ts');
    await page.evaluate((chosen) => Object.assign(window, { backend: chosen }).backend, backend);
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Declares some tests twice, for the two ways in which a stage can draw. */
export function onBothBackends(declare) {
  for (const backend of ['webgl', 'canvas']) {
    test.describe(`on ${backend}`, () => {
      test.use({ backend });
      declare(backend);
    });
  }
}

/** Runs in the page. `heldByWebGl()` then counts the textures and buffers in use, and `bytesInWebGlBuffers()` weighs the latter. */
export function countGraphicsMemory() {
  const held = new Set();
  const { prototype } = WebGL2RenderingContext;
  for (const kind of ['Texture', 'Buffer']) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function () {
      const made = create.call(this);
      held.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (made) {
      held.delete(made);
      remove.call(this, made);
    };
  }
  const sizes = new WeakMap();
  const { bufferData } = prototype;
  prototype.bufferData = function (target, data, ...rest) {
    const binding = target === this.ARRAY_BUFFER ? this.ARRAY_BUFFER_BINDING : this.ELEMENT_ARRAY_BUFFER_BINDING;
    if (target !== this.UNIFORM_BUFFER) sizes.set(this.getParameter(binding), data.byteLength ?? data);
    bufferData.call(this, target, data, ...rest);
  };
  window.heldByWebGl = () => held.size;
  window.bytesInWebGlBuffers = () => [...held].reduce((sum, each) => sum + (sizes.get(each) ?? 0), 0);
}
