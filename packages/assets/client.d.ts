// The types of what `tickloomAssets()` makes of an import. List "@tickloom/assets/client" under `types` in tsconfig.json.

declare module '*.tmx' {
  const level: import('@tickloom/assets').Level;
  export default level;
}

declare module '*.tmj' {
  const level: import('@tickloom/assets').Level;
  export default level;
}

declare module '*.json?level' {
  const level: import('@tickloom/assets').Level;
  export default level;
}

declare module '*.world' {
  const levels: readonly import('@tickloom/assets').Level[];
  export default levels;
}

declare module '*.ldtk' {
  const levels: readonly import('@tickloom/assets').Level[];
  export default levels;
}

declare module '*.json?levels' {
  const levels: readonly import('@tickloom/assets').Level[];
  export default levels;
}

declare module '*.aseprite' {
  const sprite: import('@tickloom/assets').Sprite;
  export default sprite;
}

declare module '*.ase' {
  const sprite: import('@tickloom/assets').Sprite;
  export default sprite;
}

declare module '*.json?sprite' {
  const sprite: import('@tickloom/assets').Sprite;
  export default sprite;
}
