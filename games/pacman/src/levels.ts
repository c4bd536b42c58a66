import { Health, PlayerControlled, type World } from '@tickloom/core';
import { Chaser, Food, Level, Pacman, Signaler } from './components.ts';
import { ownMap } from './content.ts';
import { LevelBegan } from './events.ts';
import { errorMap } from './maps/error-map.ts';
import { LAYOUTS } from './maps/layouts/index.ts';
import { exitRow, fillGrid, fromLayout, type Maze, placesOf, spawnsOf } from './maps/maze.ts';
import { CHASERS, COUNTDOWN_TICKS, EMERGE_TICKS } from './settings.ts';
import { enterMaze, spawnGhost } from './spawn.ts';
import { startOf } from './starts.ts';

interface Draw {
  readonly name: string;
  readonly maze: Maze;
  readonly isEndless?: boolean;
}

/** Replaces the maze with the next one, and brings every player into it. */
export function beginNextLevel(world: World): void {
  const { number, mazes } = world.resource(Level);
  const { name, maze, isEndless = false } = number === 0 ? firstMaze(world) : drawMaze(world, mazes);
  world.clear({ keep: [Pacman] });
  Object.assign(world.resource(Level), {
    number: number + 1,
    mazes: [...mazes, name],
    isEndless,
    countdown: COUNTDOWN_TICKS,
  });
  build(world, maze);
  placePlayers(world, maze);
  placeGhosts(world, maze);
  world.emit(LevelBegan, { level: number + 1, maze: name });
}

function firstMaze(world: World): Draw {
  const own = world.content(ownMap);
  if (!own) return builtIn('Classic');
  return 'tiles' in own ? { name: 'Your map', maze: own.tiles } : endless();
}

function drawMaze(world: World, played: readonly string[]): Draw {
  const fresh = Object.keys(LAYOUTS).filter((name) => !played.includes(name));
  return fresh.length > 0 ? builtIn(world.dice.pick(fresh)) : endless();
}

function builtIn(name: string): Draw {
  return { name, maze: fromLayout(LAYOUTS[name]) };
}

function endless(): Draw {
  return { name: 'The error map', maze: errorMap(), isEndless: true };
}

function build(world: World, maze: Maze): void {
  const food = world.resource(Food);
  fillGrid(world.map, maze, 'tile');
  fillGrid(food.grid, maze, 'food');
  food.dots = placesOf(maze, '.').length;
  food.powerUps = placesOf(maze, 'o').length;
  food.total = food.dots + food.powerUps;
}

function placePlayers(world: World, maze: Maze): void {
  world.each([PlayerControlled, Health, Pacman], ({ player }, lives, _, pacman) => {
    lives.current = Math.max(lives.current, 1);
    enterMaze(world, pacman, startOf(maze, world.map, player));
  });
}

function placeGhosts(world: World, maze: Maze): void {
  const homes = spawnsOf(maze, 'G');
  const chasers = CHASERS[world.players - 1];
  const roles = [...Array.from({ length: chasers }, (_, number) => Chaser.with({ number })), Signaler];
  roles.forEach((role, index) => {
    const home = homes[index % homes.length];
    spawnGhost(world, role, { home, exitRow: exitRow(maze, home), wait: index * EMERGE_TICKS });
  });
}
