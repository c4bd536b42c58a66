import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ChildOf, Collider, Position, RoomEntered, Traveller } from '../../index.ts';
import { object, plan, Quest, Thing, tour } from './rooms.fixture.ts';

const to = (level, name) => ({ level, object: name });
const FLOOR = ['....', '....'];
const town = plan('town', FLOOR, [
  object('hero', 'Hero', 0, 0),
  object('gate', 'Door', 2, 0, { to: to('cave', 'mouth') }),
  object('ann', 'Thing', 0, 1, { gold: 3, friend: to('town', 'bob') }),
  object('bob', 'Thing', 1, 1, { friend: to('town', 'ann') }),
]);
const cave = plan(
  'cave',
  ['...', '.#.', '...'],
  [object('mouth', 'Door', 0, 2, { to: 'town' }), object('bat', 'Thing', 2, 2)],
);

describe('a room that was left', () => {
  it('is as it was: its tiles, its entities in their order, their fields and their references', () => {
    const { world, kit, act } = tour([town, cave]);
    act(() => {
      world.map.set(3, 1, 2);
      world.despawn(kit.find(world, 'gate'));
      world.get(kit.find(world, 'ann'), Thing).notes = ['met'];
      world.spawn(Thing.with({ gold: 9, friend: world.only(Traveller) }));
    });
    act(() => kit.enter(world, 'cave'));
    expect([world.map.width, world.query(Thing).length, kit.find(world, 'ann')]).toEqual([3, 2, undefined]);
    act(() => kit.enter(world, 'town'));

    expect(world.events(RoomEntered)).toEqual([{ level: 'town', from: 'cave', isNew: false }]);
    expect([world.map.get(3, 1), kit.find(world, 'gate')]).toEqual([2, undefined]);
    const [hero, ann, bob, dropped] = world.query(Thing);
    expect([ann, bob, dropped].map((entity) => ({ ...world.get(entity, Thing) }))).toEqual([
      { gold: 3, notes: ['met'], friend: bob },
      { gold: 0, notes: [], friend: ann },
      { gold: 9, notes: [], friend: hero },
    ]);
    expect([kit.objectOf(world, bob).name, kit.objectOf(world, dropped)]).toEqual(['bob', undefined]);
  });

  it('gets back what travellers and resources referred to in it, unless they have moved on', () => {
    const { world, kit, act } = tour([town, cave]);
    const hero = world.get(world.only(Traveller), Thing);
    act(() => {
      hero.friend = world.resource(Quest).goal = kit.find(world, 'ann');
      kit.enter(world, 'cave');
    });
    expect([hero.friend, world.resource(Quest).goal]).toEqual([undefined, undefined]);
    act(() => {
      hero.friend = kit.find(world, 'bat');
      kit.enter(world, 'town');
    });
    expect([hero.friend, world.resource(Quest).goal]).toEqual([undefined, kit.find(world, 'ann')]);
  });

  it('never has a reference lead to the wrong entity, whoever travels, stays or dies', () => {
    const places = ['a', 'b', 'c'];
    const deeds = fc.array(fc.tuple(fc.constantFrom('spawn', 'kill', 'refer', 'turn', 'go'), fc.nat(), fc.nat()), {
      size: 'large',
      maxLength: 80,
    });
    const property = fc.property(deeds, (list) => {
      const { world, kit, act } = tour(places.map((name) => plan(name, ['.'])));
      const friends = new Map();
      const tag = (entity) => entity && world.get(entity, Thing).gold;
      for (const [deed, first, second] of list) {
        const things = world.query(Thing);
        const [one, other] = [things[first % things.length], things[second % things.length]];
        act(() => {
          if (deed === 'go') kit.enter(world, places[first % places.length]);
          else if (deed === 'spawn' || !one) world.spawn(Thing.with({ gold: world.tick }));
          else if (deed === 'kill') world.despawn(one);
          else if (deed === 'turn') world[world.has(one, Traveller) ? 'remove' : 'add'](one, Traveller);
          else friends.set(tag(one), tag(Object.assign(world.get(one, Thing), { friend: other }).friend));
        });
        const here = world.query(Thing).map(tag);
        world.each([Thing], ({ gold, friend }) => {
          expect(tag(friend)).toBe(here.find((present) => present === friends.get(gold)));
        });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('is built anew when it is forgotten or entered fresh, but not the hero who came from it', () => {
    for (const renew of [(kit, world) => kit.forget(world, 'town'), () => ({ fresh: true })]) {
      const { world, kit, act } = tour([town, cave]);
      act(() => world.despawn(kit.find(world, 'ann')));
      act(() => kit.enter(world, 'cave'));
      act(() => kit.enter(world, 'town', renew(kit, world)));
      expect([world.get(kit.find(world, 'ann'), Thing).gold, world.query(Traveller).length]).toEqual([3, 1]);
    }
  });

  it('comes through a save', () => {
    const [original, copy] = [tour([town, cave]), tour([town, cave])];
    original.walk('right', 'right');
    copy.sim.restore(JSON.parse(JSON.stringify(original.sim.snapshot())));
    expect([copy.walk('up', 'down'), copy.sim.hash()]).toEqual([original.walk('up', 'down'), original.sim.hash()]);
  });
});

it('takes children and followers along, and leaves the parent of a traveller behind', () => {
  const { world, kit, act, walk } = tour([town, cave]);
  const hat = world.spawn(ChildOf.with({ parent: world.only(Traveller) }), Position.with({ x: 2, y: -1 }));
  const pet = world.spawn(Traveller.with({ leads: false }), Position.with({ x: 2, y: 0 }));
  world.add(pet, ChildOf.with({ parent: kit.find(world, 'ann') }));
  act(() => {});
  expect(walk('right', 'right')).toBe('cave 0,2');
  expect([hat, pet].map((entity) => ({ ...world.get(entity, Position) }))).toEqual([
    { x: 0, y: 1 },
    { x: 0, y: 2 },
  ]);
});

describe('a door', () => {
  it('leads to its object or to the door back, and waits there until the hero has stepped out', () => {
    const { walk } = tour([town, cave]);
    expect([walk('right', 'right'), walk('down'), walk('up', 'down'), walk('up')]).toEqual([
      'cave 0,2',
      'cave 0,2',
      'town 2,0',
      'town 2,0',
    ]);
  });

  it.each(['cave', 'cave#mouth', 'cave#Door', '../maps/cave.tmx'])('may say where it leads as "%s"', (text) => {
    const porch = plan('town', FLOOR, [town.objects[0], object('gate', 'Door', 1, 0, { to: text })]);
    expect(tour([porch, cave]).walk('right')).toBe('cave 0,2');
  });

  it('that is not open works only when it is used, and may lead within its room', () => {
    const hatch = object('hatch', 'Door', 1, 0, { to: to('hall', 'loft'), open: false });
    const { world, kit, act, walk } = tour([
      plan('hall', FLOOR, [town.objects[0], hatch, object('loft', 'Mark', 3, 1)]),
    ]);
    expect(walk('right')).toBe('hall 1,0');
    act(() => kit.use(world, kit.find(world, 'hatch')));
    expect(walk()).toBe('hall 3,1');
  });

  it('says so when it leads nowhere', () => {
    const leadingTo = (text) => plan('town', FLOOR, [town.objects[0], object('gate', 'Door', 1, 0, { to: text })]);
    expect(() => tour([leadingTo('cove'), cave])).toThrow(
      'The Door at 1,0 in "town" leads to "cove", which is no level',
    );
    expect(() => tour([leadingTo('cave#exit'), cave]).walk('right')).toThrow('"cave" has no object "exit"');
    expect(() => tour([leadingTo('pit'), plan('pit', FLOOR)]).walk('right')).toThrow('"pit", which has no door back');
  });
});

describe('an edge', () => {
  const beside = (level, side) => ({ neighbours: [{ level, side }] });
  const west = plan('west', ['..', '..', '..'], [object('hero', 'Hero', 1, 0)], beside('east', 'east'));
  const east = plan('east', ['#.', '..'], [], { ...beside('west', 'west'), worldX: 2, worldY: 1 });

  it('leads to the neighbour where that has an open tile, and back', () => {
    const { walk } = tour([west, east]);
    expect([walk('right'), walk('down', 'right'), walk('down', 'right'), walk('left')]).toEqual([
      'west 1,0',
      'west 1,1',
      'east 0,1',
      'west 1,2',
    ]);
  });

  it('is crossed by a free body when its centre is, at the same place in the world', () => {
    const { world, kit, act } = tour([west, east]);
    const hero = world.only(Traveller);
    world.remove(hero, Collider);
    act(() => Object.assign(world.get(hero, Position), { x: 1.625, y: 2.25 }));
    expect([kit.current(world).name, { ...world.get(hero, Position) }]).toEqual(['east', { x: -0.375, y: 1.25 }]);
  });
});
