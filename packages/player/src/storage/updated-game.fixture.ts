// A browser whose game has been through two builds, with a named save of a try at a challenge.
// Never edit this: add a file for a new version.

export const local = {
  'tickloom/games/darts':
    '{"version":1,"settings":{},"options":{},"bindings":{},"scores":[{"label":"Total","value":10,"table":"","seed":4,"rewound":false,"at":1800000000060,"run":"539601128-2998194446","rulesVersion":1,"rulesDigest":"second"},{"label":"Total","value":1,"table":"","seed":3,"rewound":false,"at":1800000000020,"run":"3327279289-4062444903","rulesVersion":1,"rulesDigest":"first","replayed":{"digest":"second","playsAlike":false}}],"fileNames":{},"carried":{"Skill":{"throws":3}},"carriedVersion":1,"carriedAside":[{"rulesVersion":1,"carried":{"Medals":{"gold":2}}}]}',
  'tickloom/preferences':
    '{"version":1,"volume":0.8,"musicVolume":0.8,"muted":false,"fullscreen":false,"speed":1,"motion":"system","soundCues":false,"touchControls":"auto","padLayouts":{},"language":"fr"}',
};

export const shelf = {
  'slot/darts/225270975-4222474472': {
    revision: 1,
    savedAt: 1800000000150,
    tick: 1,
    isFinished: false,
    version: 1,
    name: 'My try',
    isAutosave: false,
    seed: 7,
    mode: 'Imported #smuzdo, Sides 20',
    challenge:
      '{"format":"tickloom-challenge","game":"darts","formatVersion":1,"run":"H4sIAAAAAAAAAy3LQYrDMAxG4bv8aw3YSYe0ukZhNiELE6uNaWoXS6GL4LsPKd09Png77uEpYMRQTUGo2yr6J1VTyWBPUJEIHo4wS_mu4B2aoii4c40wl2ySDeydI8yh1nQcO66PtK5H2FLLW8F9a4Qq77LlCLa6CcHS_FDwiZDyazMFj98BPHrqyZGfCCE9waOjjn5O5L-oVl4f7cmTn9pEWIIuYNxCP1zkfL753zhcQof2DwIBSsjpAAAA"}\n',
    openedAt: 1800000000160,
  },
  'text/darts/225270975-4222474472/1':
    '{"format":"tickloom","formatVersion":2,"game":"darts","content":100,"carried":{"Skill":{"throws":3}},"rewound":false,"state":{"tick":1,"status":"playing","reason":"","dice":[2199046005,1411857925,1387562899,14],"entities":[],"components":{},"resources":{"TileMap":{"tiles":{"width":0,"height":0,"runs":[]}},"Total":{"points":117},"Skill":{"throws":4}}},"segments":[{"rulesVersion":1,"kits":{},"settings":{"sides":20},"start":{"seed":7},"ticks":1,"inputs":[{"throw":[1,1]}],"checkpoints":[[0,"9733663ae6fe1181"],[1,"972b96bb9b2b786b"]]}]}\n',
};
