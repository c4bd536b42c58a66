// Version 1 of a challenge, as users have sent it. Never edit this: add a file for a new version.

export const file =
  '{"format":"tickloom-challenge","game":"darts","formatVersion":1,"run":"H4sIAAAAAAAAAy3LQYrDMAxG4bv8aw3YSYe0ukZhNiELE6uNaWoXS6GL4LsPKd09Png77uEpYMRQTUGo2yr6J1VTyWBPUJEIHo4wS_mu4B2aoii4c40wl2ySDeydI8yh1nQcO66PtK5H2FLLW8F9a4Qq77LlCLa6CcHS_FDwiZDyazMFj98BPHrqyZGfCCE9waOjjn5O5L-oVl4f7cmTn9pEWIIuYNxCP1zkfL753zhcQof2DwIBSsjpAAAA"}\n';

export const link =
  'https://games.example/arcade/#/play/darts?challenge-v1=H4sIAAAAAAAAAy3LQYrDMAxG4bv8aw3YSYe0ukZhNiELE6uNaWoXS6GL4LsPKd09Png77uEpYMRQTUGo2yr6J1VTyWBPUJEIHo4wS_mu4B2aoii4c40wl2ySDeydI8yh1nQcO66PtK5H2FLLW8F9a4Qq77LlCLa6CcHS_FDwiZDyazMFj98BPHrqyZGfCCE9waOjjn5O5L-oVl4f7cmTn9pEWIIuYNxCP1zkfL753zhcQof2DwIBSsjpAAAA';

export const expected = {
  origin: { seed: 7, settings: { sides: 20 }, content: 100, carried: { Skill: { throws: 3 } } },
  hash: 'fa379e88f15d79a2',
  score: 144,
  rewound: true,
};
