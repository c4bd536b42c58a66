import { type Declaration, type Entity, Position, type System } from '@tickloom/core';
import { distance, Grid, type Point } from '@tickloom/grid';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../host/host.ts';
import { Toggle } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { Readouts } from '../ui/readouts.tsx';
import { SettingField } from '../ui/settings-fields.tsx';
import { middleOf, overlayLayer, overlaysOf, type Shown } from './overlay.ts';
import { timeSystems } from './system-times.ts';

const OVERLAY_LABELS = { colliders: 'Colliders', paths: 'Paths', light: 'Light' };
/** A click picks the nearest entity within this many tiles. */
const PICKING_REACH = 3;

/** Shows what is inside a running game. It only ever reads the world. */
export function Inspector({ host }: { readonly host: Host }): JSX.Element {
  const { simulation } = host.run;
  const { game, world } = simulation;
  const { stage } = host.picture;
  const [shown, setShown] = useState<Shown>({ colliders: false, paths: false, light: false, selected: undefined });
  const [times, setTimes] = useState<ReadonlyMap<System, number>>(new Map());
  const latest = useRef(shown);
  latest.current = shown;
  const { selected } = shown;

  useLayoutEffect(() => {
    setTimes(timeSystems(simulation));
    return () => simulation.watch(undefined);
  }, [simulation]);
  useLayoutEffect(() => host.picture.invalidate(), [host, shown]);
  useLayoutEffect(() => {
    if (!stage) return undefined;
    const layer = overlayLayer(game, () => latest.current);
    const pick = ({ clientX, clientY }: MouseEvent): void =>
      setShown({ ...latest.current, selected: entityNear(host, stage.toTile(clientX, clientY)) });
    stage.add(layer);
    stage.canvas.addEventListener('click', pick);
    return () => {
      stage.canvas.removeEventListener('click', pick);
      stage.remove(layer);
      host.picture.invalidate();
    };
  }, [host, game, stage]);

  function close(): void {
    host.isInspecting = false;
    host.changed();
  }
  const fieldsOf = ({ name }: Declaration, values: object): JSX.Element => (
    <div key={name}>
      <h3>{name}</h3>
      <Readouts kind="tl-rows" rows={Object.entries(values).map(([label, value]) => ({ label, value: show(value) }))} />
    </div>
  );

  return (
    <section class="tl-panel tl-inspector" aria-label="Inspector">
      <div class="tl-buttons">
        <h2 class="tl-grow">Inspector · tick {world.tick}</h2>
        <button type="button" aria-label="Close the inspector" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div class="tl-buttons">
        {overlaysOf(game).map((name) => (
          <Toggle
            key={name}
            label={OVERLAY_LABELS[name]}
            value={shown[name]}
            onChange={(isOn) => setShown({ ...shown, [name]: isOn })}
          />
        ))}
      </div>
      <SettingField
        name="entity"
        setting={{ kind: 'integer', label: 'Entity', default: 1, min: 1, max: world.capacity }}
        text={String(selected ?? '')}
        onChange={(text) => setShown({ ...shown, selected: Math.trunc(Number(text)) || undefined })}
      />
      {selected === undefined || !world.isAlive(selected) ? (
        <p class="tl-fine">Click an entity, or enter the id of a living one.</p>
      ) : (
        game.uses.map(
          (part) => part.kind === 'component' && world.has(selected, part) && fieldsOf(part, world.get(selected, part)),
        )
      )}
      <h2>Time a tick</h2>
      <Readouts
        kind="tl-rows"
        rows={game.systems.map((system) => ({
          label: system.name,
          value: `${Math.round((times.get(system) ?? 0) * 1000)} µs`,
        }))}
      />
      <h2>Resources</h2>
      {game.uses.map((part) => part.kind === 'resource' && fieldsOf(part, world.resource(part)))}
    </section>
  );
}

function entityNear({ run }: Host, place: Point): Entity | undefined {
  const { game, world } = run.simulation;
  if (!game.uses.includes(Position)) return undefined;
  const away = (entity: Entity): number => distance(middleOf(game, world, entity), place);
  return world
    .query(Position)
    .filter((entity) => away(entity) <= PICKING_REACH)
    .sort((a, b) => away(a) - away(b))[0];
}

function show(value: unknown): string {
  if (value instanceof Grid) return `${value.width} × ${value.height} grid`;
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? 'none').replace(/^(.{200}).+/, '$1…');
}
