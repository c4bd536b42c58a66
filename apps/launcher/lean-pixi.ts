import type { Plugin } from 'vite';

/** A change to one of Pixi's files. */
interface Edit {
  /** Its path under pixi.js/lib. */
  readonly file: string;
  readonly find: RegExp;
  readonly replacement: string;
}

const remove = (file: string, find: RegExp): Edit => ({ file, find, replacement: '' });
const append = (file: string, code: string): Edit => ({ file, find: /$/, replacement: `\n${code}` });
/** The minifier drops a call that cannot be reached, and the bundler then drops all that only the call used. */
const skipCall = (file: string, find: RegExp): Edit => ({ file, find, replacement: 'undefined && $&' });

/** Pixi registers these as it loads. Here each is registered by the class that needs it, so only its users pay. */
const REGISTERED_ON_USE = [
  remove('index.mjs', /^import '.\/spritesheet\/init.mjs';/m),
  append('assets/Assets.mjs', "import '../spritesheet/init.mjs';"),

  remove('rendering/init.mjs', /^ +VideoSource,/m),
  append(
    'assets/Assets.mjs',
    `import { VideoSource } from '../rendering/renderers/shared/texture/sources/VideoSource.mjs';
     extensions.add(VideoSource);`,
  ),

  remove('unsafe-eval/init.mjs', /Object.assign\(ParticleBuffer.prototype[^}]+}\);/),
  append(
    'scene/particle-container/shared/ParticleBuffer.mjs',
    `import { generateParticleUpdatePolyfill } from '../../../unsafe-eval/particle/generateParticleUpdatePolyfill.mjs';
     ParticleBuffer.prototype.generateParticleUpdate = generateParticleUpdatePolyfill;`,
  ),
];

/** A stage draws with WebGL or a 2D canvas, and Pixi's shaders work with a WebGL program alone. */
const WITHOUT_WEBGPU = [
  skipCall('rendering/batcher/shared/DefaultShader.mjs', /compileHighShaderGpuProgram\(/),
  skipCall('rendering/renderers/shared/shader/Shader.mjs', /GpuProgram.from\(/),
  skipCall('filters/Filter.mjs', /GpuProgram.from\(/),
  skipCall('filters/mask/MaskFilter.mjs', /GpuProgram.from\(/),
  remove('unsafe-eval/init.mjs', /Object.assign\(GpuUboSystem.prototype[^}]+}\);/),
];

/** The renderer imports `pixi.js/unsafe-eval`, which replaces these generators of code with plain functions. */
const WITHOUT_EVAL = [
  skipCall('rendering/renderers/gl/shader/GlShaderSystem.mjs', /generateShaderSyncCode\(/),
  skipCall('rendering/renderers/gl/shader/GlUniformGroupSystem.mjs', /\bgenerateUniformsSync\(/),
  remove('rendering/renderers/gl/GlUboSystem.mjs', /generateUboSync: createUboSyncFunctionSTD40/),
];

const EDITS = [...REGISTERED_ON_USE, ...WITHOUT_WEBGPU, ...WITHOUT_EVAL];

/** Hints and deprecation notices are for developers, who get them from the development server. */
const HINTS = /^ +(?=(deprecation|warn)\()/gm;

/** Leaves out of a build the parts of Pixi that it loads for every game, and that none of ours runs. */
export const leanPixi: Plugin = {
  name: 'lean-pixi',
  apply: 'build',
  transform: {
    filter: { id: /pixi\.js\/lib\// },
    handler(code, id): string {
      const edits = EDITS.filter(({ file }) => id.endsWith(`pixi.js/lib/${file}`));
      const edited = edits.reduce((source, { file, find, replacement }) => {
        if (!find.test(source)) this.error(`Pixi's ${file} no longer matches ${find}. Update lean-pixi.ts.`);
        return source.replace(find, replacement);
      }, code);
      return edited.replace(HINTS, 'undefined && ');
    },
  },
};
