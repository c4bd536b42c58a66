import { type Art, bakeAtlas } from '@tickloom/renderer';

/** Shows every frame of every sprite, under its name. */
export function spriteGallery(art: Art, scale: number): HTMLElement {
  const gallery = Object.assign(document.createElement('div'), { className: 'gallery' });
  const atlas = bakeAtlas(art);
  for (const name of atlas.names) {
    const figure = gallery.appendChild(document.createElement('figure'));
    const frames = figure.appendChild(document.createElement('div'));
    atlas.frames(name).forEach(({ width, height }, frame) => {
      const image = new Image(width * scale, height * scale);
      frames.append(Object.assign(image, { src: atlas.image(name, frame), alt: `Frame ${frame}` }));
    });
    figure.append(Object.assign(document.createElement('figcaption'), { textContent: name }));
  }
  atlas.destroy();
  return gallery;
}
