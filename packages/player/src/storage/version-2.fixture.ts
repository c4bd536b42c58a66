// A browser with autosaves of version 2, just after its page closed. Never edit this: add a file for a new version.

export const local = {
  'tickloom/preferences':
    '{"version":1,"volume":0.8,"musicVolume":0.25,"muted":false,"fullscreen":false,"speed":1,"motion":"system","soundCues":false,"touchControls":"auto","padLayouts":{"Retro pad":{"a":"button 2","left":"axis 0 -","up":"hat 9 up"}}}',
  'tickloom/games/darts':
    '{"version":1,"settings":{},"options":{},"bindings":{},"scores":[{"label":"Total","value":101,"table":"Imported #smuzdo","seed":3,"rewound":false,"at":1800000000040,"run":"1226317699-3790609337"}],"fileNames":{"smuzdo":"board.txt"},"carried":{"Skill":{"throws":209}}}',
  'tickloom/online': '{"name":"Zoé"}',
  'tickloom/runs/darts/1513045432-805989936':
    '{"version":1,"writer":"2350861550-216746435","tail":{"savedAt":1800000000090,"tick":208,"isFinished":false,"seed":7,"mode":"Imported #smuzdo, Sides 20","text":"{\\"serial\\":2,\\"firstTick\\":206,\\"lastTick\\":208,\\"inputs\\":[{\\"throw\\":[1,2]}]}"}}',
};

export const shelf = {
  'part/darts/1226317699-3790609337/000000':
    '{"rulesVersion":1,"settings":{"sides":6},"start":{"seed":3},"ticks":2,"inputs":[{"throw":[1,1,0,1],"stop":[0,1,1,1]}],"checkpoints":[[0,"56f64dfdcef31796"],[2,"ad88f8640cc707f2"]]}',
  'part/darts/1226317699-3790609337/000001':
    '{"format":"tickloom","formatVersion":1,"game":"darts","content":100,"rewound":false,"state":{"tick":2,"status":"won","reason":"Done.","dice":[3138420276,2812994904,625872546,14],"entities":[],"components":{},"resources":{"TileMap":{"tiles":{"width":0,"height":0,"runs":[]}},"Total":{"points":101},"Skill":{"throws":1}}},"serial":1}',
  'part/darts/1513045432-805989936/000000':
    '{"rulesVersion":1,"settings":{"sides":20},"start":{"seed":7},"ticks":200,"inputs":[{"throw":[1,200]}],"checkpoints":[[0,"5075417cfd1fce83"],[10,"0a13b2af832327ac"],[20,"0258b849bfb2b01d"],[30,"6d8f1a89367609c7"],[40,"989aa1a18eebc1a2"],[50,"9797aa9aeb98282c"],[60,"b84b81f6c60f6663"],[70,"4a955644ba9a2f74"],[80,"4093a117e07ae825"],[90,"fbcba6975e75ea2c"],[100,"b2f4170840f29a1a"],[110,"ebe1527e87c03bbb"],[120,"31ec5d1cbb6ce13c"],[130,"5b8d497ecdcf3402"],[140,"da8aad5b0a62fa21"],[150,"a01001a2834e6485"],[160,"97207c64b2cd3ee7"],[170,"42176ad72d914da0"],[180,"d52a4d4f3abf6d12"],[190,"3b6bae9ffc72253d"],[200,"5d50feb423276a60"]]}',
  'part/darts/1513045432-805989936/000001':
    '{"ticks":6,"inputs":[{"throw":[1,6]}],"checkpoints":[[200,"5d50feb423276a60"],[206,"03ce235387a572c7"]]}',
  'part/darts/1513045432-805989936/000002':
    '{"format":"tickloom","formatVersion":1,"game":"darts","content":100,"carried":{"Skill":{"throws":1}},"rewound":false,"state":{"tick":206,"status":"playing","reason":"","dice":[3451849548,1666084446,3116380333,219],"entities":[],"components":{},"resources":{"TileMap":{"tiles":{"width":0,"height":0,"runs":[]}},"Total":{"points":23648},"Skill":{"throws":207}}},"serial":2}',
  'replaced/darts/1226317699-3790609337': { from: 0, parts: [] },
  'replaced/darts/1513045432-805989936': {
    from: 1,
    parts: [
      '{"ticks":5,"inputs":[{"throw":[1,5]}],"checkpoints":[[200,"5d50feb423276a60"],[205,"ea6bfbd12892abc3"]]}',
      '{"format":"tickloom","formatVersion":1,"game":"darts","content":100,"carried":{"Skill":{"throws":1}},"rewound":false,"state":{"tick":205,"status":"playing","reason":"","dice":[237299454,3453609919,185120494,218],"entities":[],"components":{},"resources":{"TileMap":{"tiles":{"width":0,"height":0,"runs":[]}},"Total":{"points":23424},"Skill":{"throws":206}}},"serial":1}',
    ],
  },
  'slot/darts/1226317699-3790609337': {
    revision: 1,
    savedAt: 1800000000050,
    tick: 2,
    isFinished: true,
    version: 2,
    name: '',
    isAutosave: true,
    seed: 3,
    mode: 'Imported #smuzdo',
  },
  'slot/darts/1513045432-805989936': {
    revision: 2,
    savedAt: 1800000000080,
    tick: 206,
    isFinished: false,
    version: 2,
    name: '',
    isAutosave: true,
    seed: 7,
    mode: 'Imported #smuzdo, Sides 20',
  },
};

export const states = {
  earlier: { tick: 205, hash: 'ea6bfbd12892abc3' },
  written: { tick: 206, hash: '03ce235387a572c7' },
  closed: { tick: 208, hash: '22171a2e611058b0' },
};
