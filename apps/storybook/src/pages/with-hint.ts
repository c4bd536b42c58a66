/** Lays a line that says what to do over a story's picture. */
export function withHint(picture: Node | string, hint: string): HTMLElement {
  const frame = Object.assign(document.createElement('div'), { className: 'hinted' });
  frame.append(picture, Object.assign(document.createElement('p'), { className: 'hint', textContent: hint }));
  return frame;
}
