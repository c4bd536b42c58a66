import type { Meta, StoryObj } from '@storybook/html-vite';
import { autoplaySeat } from '@tickloom/core/host';
import view from '@tickloom/example-versus/view';
import { hostRoom, joinRoom, type Match, type Room } from '@tickloom/net';
import { createStage } from '@tickloom/renderer';
import { createNetwork } from '@tickloom/testing';

/**
 * Two clients play one match of the versus template, through a relay in memory. Each shows its own penguin at once,
 * guesses at the other's input, and rolls back when the guess was wrong. In a real game, `mountGame` does all of this.
 */
export default {
  title: 'Online/Two screens',
  parameters: { api: ['hostRoom', 'joinRoom', 'Room', 'UpdateHooks', 'Match', 'createNetwork', 'Line'] },
} satisfies Meta;

interface Client {
  frame(elapsed: number): void;
  destroy(): void;
}

/** Adds a screen on which a bot plays one client's seat. */
async function addScreen(parent: HTMLElement, room: Room, name: string): Promise<Client> {
  const screen = Object.assign(document.createElement('div'), { style: 'display: grid; grid-template-rows: 1fr 3em' });
  const picture = Object.assign(document.createElement('div'), { style: 'min-width: 0; min-height: 0' });
  const caption = Object.assign(document.createElement('div'), { style: 'text-align: center; font-size: small' });
  parent.appendChild(screen).append(picture, caption);
  const stage = await createStage(picture, view.stage);
  await view.scene(stage, { options: () => ({}) });
  let playing: Match | undefined;
  let bot: ReturnType<typeof autoplaySeat> | undefined;
  let rollbacks = 0;

  function frame(elapsed: number): void {
    room.update({
      input: () => bot?.() ?? [],
      onTick: (isRerun) => !isRerun && room.match && stage.tick(room.match.simulation.world),
      afterRollback: () => rollbacks++,
    });
    const { match, state } = room;
    if (!match) return;
    if (match !== playing) bot = autoplaySeat(match.simulation, { player: state.me?.seat ?? 0, who: 'bot', seed: 1 });
    playing = match;
    stage.draw({ world: match.simulation.world, blend: match.alpha, elapsed });
    caption.textContent = `${name}: ${match.simulation.tick - match.run.simulation.tick} ticks guessed, ${rollbacks} rollbacks`;
  }
  return { frame, destroy: () => stage.destroy() };
}

const lag = (description: string, max: number) =>
  ({ description, control: { type: 'range', min: 0, max, step: 10 } }) as const;

export const Rollback: StoryObj<{ leftLag: number; rightLag: number; jitter: number }> = {
  name: 'hostRoom, joinRoom: multiplayer, rollback netcode, lag',
  args: { leftLag: 20, rightLag: 200, jitter: 10 },
  argTypes: {
    leftLag: lag("The `roundTrip` of the left screen's line, in milliseconds.", 500),
    rightLag: lag("The `roundTrip` of the right screen's line, in milliseconds.", 500),
    jitter: { control: { type: 'range', min: 0, max: 100, step: 10 } },
  },
  render: ({ leftLag, rightLag, jitter }) => {
    const style = 'height: 100vh; display: grid; grid-template: 100% / 1fr 1fr; gap: 4px';
    const element = Object.assign(document.createElement('div'), { className: 'stage', style });
    const network = createNetwork();
    const host = hostRoom(view.game, { ...network.line({ roundTrip: leftLag, jitter }), name: 'Ann' });
    network.advance(2000); // The room opens.
    const guest = joinRoom(view.game, {
      ...network.line({ roundTrip: rightLag, jitter }),
      name: 'Bo',
      code: host.code,
    });
    network.advance(2000);

    void Promise.all([addScreen(element, host, 'Ann'), addScreen(element, guest, 'Bo')]).then(async (screens) => {
      let phase: string | undefined;
      for (let last = await new Promise(requestAnimationFrame); element.isConnected; ) {
        const now = await new Promise(requestAnimationFrame);
        const elapsed = Math.min(now - last, 100);
        last = now;
        if (host.state.phase !== phase && host.state.phase !== 'playing') host.start(0);
        phase = host.state.phase;
        network.advance(elapsed);
        for (const screen of screens) screen.frame(elapsed / 1000);
      }
      for (const screen of screens) screen.destroy();
    });
    return element;
  },
};
