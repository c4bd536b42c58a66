/** Music in memory. A loop goes back from the end of the buffer to `loopStart`, in seconds. */
export interface Clip {
  readonly buffer: AudioBuffer;
  readonly loopStart: number;
}

/** Where in its buffer a looping clip is, after playing for some seconds. */
export function loopedPosition({ buffer, loopStart }: Clip, seconds: number): number {
  return seconds < buffer.duration ? seconds : loopStart + ((seconds - loopStart) % (buffer.duration - loopStart));
}
