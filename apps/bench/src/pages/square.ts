/** A white square, as the picture of a peer's wall or walker. */
export function whiteSquare(side: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas.');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, side, side);
  return canvas;
}
