import { messageOf } from '../errors.ts';
import type { Game } from '../game/game.ts';
import type { SettingValues } from '../game/settings.ts';
import { createSimulation, type Simulation } from '../simulation.ts';
import { hashJson } from '../state/hash.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { agreesWith } from '../update/agrees.ts';
import { openSave } from '../update/open-save.ts';
import { isOfOtherRules, stampOf } from '../update/stamp.ts';
import { declaredState, unpack, upgraded } from '../update/upgrade.ts';
import { InputLog } from './input-log.ts';
import type { Origin } from './origin.ts';
import { type Checkpoint, type Divergence, firstTickOf, type Recording, type Segment } from './recording.ts';
import { saveAfter } from './saves.ts';

/** A recording's history, and how today's rules start the same game. */
export interface Past {
  readonly recording: Recording;
  readonly origin: Origin & { readonly settings: SettingValues };
}

/** The state that a replay has at one of the recorded checkpoints. */
interface Waypoint {
  readonly state: Snapshot;
  /** Whether every hash so far has matched. Past that, only the segment's end can show that the replay is true. */
  readonly isConfirmed: boolean;
}

/** What came of a replay. With neither member, it gave the recorded hashes. */
export interface Judgement {
  /** The segment with today's hashes, if they differ and yet it ends in the saved state. */
  readonly renewed?: Segment;
  readonly divergence?: Divergence;
}

/** Plays a segment under today's rules, a checkpoint at a time, and judges it by where it leads. */
export function* replaySegment(game: Game, past: Past, index: number): Generator<Waypoint, Judgement> {
  const segment = past.recording.segments[index];
  const firstTick = firstTickOf(segment);
  const log = new InputLog(game, firstTick, segment);
  const checkpoints: Checkpoint[] = [];
  /** How many checkpoints matched before the first that did not. */
  let matched = 0;
  let cause = '';
  try {
    const { simulation, start } = startSegment(game, past, segment);
    for (const [tick, recordedHash] of segment.checkpoints) {
      while (simulation.tick < tick && simulation.status === 'playing') {
        simulation.step(...log.at(simulation.tick - firstTick));
      }
      if (simulation.tick < tick) break;
      const state = simulation.snapshot();
      const hash = hashJson(state);
      if (matched === checkpoints.length && hash === recordedHash) matched++;
      checkpoints.push([tick, hash]);
      yield { state, isConfirmed: matched === checkpoints.length };
    }
    if (matched === segment.checkpoints.length) return {};
    const saved = declaredState(game, upgraded(game, saveAfter(past.recording, index)).state);
    if (agreesWith(saved, unpack(game, simulation.snapshot()))) {
      const { settings } = simulation;
      return { renewed: { ...segment, rulesDigest: undefined, ...stampOf(game), settings, start, checkpoints } };
    }
  } catch (error) {
    cause = ` ${messageOf(error)}`;
  }
  return { divergence: divergenceOf(game, past, segment, { matched, cause }) };
}

/** A simulation that stands before a segment's first input, and that start in the terms of today's rules. */
export function startSegment(
  game: Game,
  { origin }: Pick<Past, 'origin'>,
  segment: Segment,
): { simulation: Simulation; start: Segment['start'] } {
  const { start, settings } = segment;
  if ('seed' in start) return { simulation: createSimulation(game, { ...origin, seed: start.seed }), start };
  const saved = { state: start.state, settings, stamp: segment, content: origin.content };
  const { simulation, state } = openSave(game, saved, { origin, isLenient: true });
  return { simulation, start: { state } };
}

/** The settings that had other values in a segment. One that the segment lacks did not exist then, so it is no change. */
export function changedSettings({ settings: then }: Pick<Segment, 'settings'>, now: SettingValues): string[] {
  return Object.keys(now).filter((key) => Object.hasOwn(then, key) && then[key] !== now[key]);
}

function divergenceOf(
  game: Game,
  { origin: { settings } }: Past,
  segment: Segment,
  { matched, cause }: { readonly matched: number; readonly cause: string },
): Divergence {
  const { rulesVersion, checkpoints } = segment;
  const [[from], [to]] = [checkpoints[Math.max(0, matched - 1)], checkpoints[matched]];
  const where = from === to ? `at tick ${to}` : `between ticks ${from} and ${to}`;
  const isOfEarlierRules = isOfOtherRules(game, segment);
  const build = rulesVersion === game.version ? 'another build of ' : '';
  const rules = isOfEarlierRules ? ` It was played under ${build}version ${rulesVersion} of the rules.` : '';
  const values = changedSettings(segment, settings).map(
    (key) =>
      ` The setting "${key}" was ${JSON.stringify(segment.settings[key])}, and is now ${JSON.stringify(settings[key])}.`,
  );
  const message = `The history stops matching ${where}.${rules}${values.join('')}${cause}`;
  return { from, to, rulesVersion, isOfEarlierRules, message };
}
