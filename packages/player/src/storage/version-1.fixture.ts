// What version 1 of each format looks like in users' browsers. Never edit these: add a file for a new version.

export const preferences = {
  key: 'tickloom/preferences',
  text: '{"version":1,"volume":0.35,"muted":true,"fullscreen":true,"speed":0.75,"motion":"reduced","soundCues":true,"touchControls":"shown"}',
};

export const profile = {
  key: 'tickloom/games/counter',
  text: '{"version":1,"settings":{"step":5,"name":"Bo"},"options":{"hints":false},"bindings":{"0/add":["KeyE","Enter"]},"scores":[{"label":"Total","value":15,"table":"Bold","seed":7,"rewound":true,"at":1798200000000}]}',
};

/** In the store `shelf` of the database `tickloom`. */
export const shelf = {
  'slot/counter/12-34': {
    version: 1,
    name: 'Before the end',
    isAutosave: true,
    revision: 3,
    savedAt: 1798200000000,
    tick: 40,
    isFinished: true,
  },
  'text/counter/12-34/1': 'the latest recording',
  'text/counter/12-34/0': 'the recording before it',
  'file/counter/map.png': { version: 1, name: 'map.png', bytes: Uint8Array.of(1, 2, 3), switches: { mirror: true } },
};
