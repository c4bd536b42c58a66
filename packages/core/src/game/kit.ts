import type { Kit, KitOptions, System } from './system.ts';

/** Declares a kit. It may hold other kits. */
export function defineKit(name: string, systems: readonly System[], options: KitOptions = {}): Kit {
  const { uses = [], version = 1 } = options;
  if (!Number.isInteger(version) || version < 1) {
    throw new TypeError(`The version of the kit "${name}" must be a whole number from 1, not ${version}.`);
  }
  return {
    ...options,
    kind: 'kit',
    name,
    systems,
    uses: [...uses, ...systems.flatMap((system) => system.uses)],
    run(world): void {
      for (const system of systems) system.run(world);
    },
  };
}

/** The same list with each kit replaced by its systems, which remember it. A kit without systems stays as one idle system. */
export function unpackKits(systems: readonly System[]): System[] {
  return systems.flatMap((system) => {
    if (!isKit(system)) return system;
    const members = system.systems.length > 0 ? unpackKits(system.systems) : [idle(system)];
    return members.map((member) => ({ ...member, kits: [...(member.kits ?? []), system] }));
  });
}

/** The kits behind some unpacked systems, each once. One that is nested comes before the one that holds it. */
export function kitsOf(systems: readonly System[]): Kit[] {
  const all = systems.flatMap(({ kits = [] }) => kits);
  return all.filter((kit, at) => all.lastIndexOf(kit) === at);
}

function idle({ name }: Kit): System {
  return { name, uses: [], run: () => {} };
}

function isKit(system: System): system is Kit {
  return 'kind' in system && system.kind === 'kit';
}
